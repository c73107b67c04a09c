<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!-- Tokens only, one line at a time. The analysis says which lines are errors, so nothing here is red. -->
<!DOCTYPE language>
<language name="Tracefold Log" section="Other" version="1" kateversion="5.62" extensions="" hidden="true"
          license="GPL-3.0-or-later">
  <highlighting>
    <list name="quiet levels">
      <item>TRACE</item>
      <item>DEBUG</item>
      <item>INFO</item>
      <item>NOTICE</item>
    </list>
    <list name="loud levels">
      <item>WARN</item>
      <item>WARNING</item>
      <item>ERROR</item>
      <item>SEVERE</item>
      <item>CRITICAL</item>
      <item>FATAL</item>
    </list>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <!-- 2025-03-01T14:05:30.500Z, 2025/03/01-14:05:30.500.123, 14:05:30,500 -->
        <RegExpr attribute="Time"
                 String="\b(?:\d{4}[-/]\d\d[-/]\d\d(?:[T _-]\d\d:\d\d:\d\d)?|\d\d:\d\d:\d\d)(?:[.,]\d+){0,2}(?:Z|[+-]\d\d:?\d\d)?"/>
        <!-- 0x7f3a2c, 9f86d081884c -->
        <RegExpr attribute="Address" String="\b(?:0x[0-9a-fA-F]+|(?=[a-f]{0,40}\d)(?=\d{0,40}[a-f])[0-9a-f]{8,})\b"/>
        <!-- https://example.org/a?b -->
        <RegExpr attribute="Path" String="\b[a-z]{2,8}://[^\s&quot;'&lt;&gt;)\]]+"/>
        <!-- /usr/lib/libc.so.6, ./src/main.cpp, "/app/train.py", C:\app\main.py -->
        <RegExpr attribute="Path"
                 String="(&quot;?)(?&lt;![\w/.])(?:(?:~|\.{1,2})?/|[A-Z]:\\)[\w.@+-]+[/\\][\w.@+/\\-]*\1"/>
        <!-- "text", 'text', but not it's -->
        <RegExpr attribute="String" String="(?&lt;!\w)(?:&quot;[^&quot;]{0,200}&quot;|'[^']{0,200}')(?!\w)"/>
        <keyword attribute="Quiet Level" String="quiet levels"/>
        <keyword attribute="Loud Level" String="loud levels"/>
        <!-- 12, 1.5e-05, 3.9.2 -->
        <RegExpr attribute="Number" String="(?&lt;![\w.])\d++(?:\.\d++)*+(?:[eE][-+]?\d++)?(?![0-9_])"/>
        <DetectIdentifier/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Time" defStyleNum="dsComment"/>
      <itemData name="Address" defStyleNum="dsComment"/>
      <itemData name="Path" defStyleNum="dsDataType"/>
      <itemData name="String" defStyleNum="dsOthers"/>
      <itemData name="Quiet Level" defStyleNum="dsComment"/>
      <itemData name="Loud Level" defStyleNum="dsKeyword"/>
      <itemData name="Number" defStyleNum="dsFunction"/>
    </itemDatas>
  </highlighting>
  <general>
    <keywords casesensitive="true" additionalDeliminator="&quot;'"/>
  </general>
</language>
