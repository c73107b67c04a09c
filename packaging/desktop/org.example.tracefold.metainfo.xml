<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream demands a domain in the id, and a home page. Tracefold has neither, so both use a reserved name. -->
<component type="desktop-application">
  <id>org.example.tracefold</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Tracefold</name>
  <summary>Find the cause of a failure in a log</summary>
  <summary xml:lang="zh_CN">在日志中找出故障的原因</summary>
  <description>
    <p>
      Tracefold opens the log of a failed run and shows what broke, where in your code, and whether someone has met it
      before. It works offline.
    </p>
    <p xml:lang="zh_CN">Tracefold 打开运行失败的日志，指出哪里出错、对应哪行代码，以及是否有人遇到过同样的问题。全程无需联网。</p>
    <ul>
      <li>Folds repeated and library frames of stack traces</li>
      <li xml:lang="zh_CN">折叠堆栈中重复的帧和库的帧</li>
      <li>Searches, filters and follows logs of many gigabytes</li>
      <li xml:lang="zh_CN">搜索、筛选和跟踪数 GB 的日志</li>
      <li>Exports your notes and the diagnosis as HTML, Markdown or PDF</li>
      <li xml:lang="zh_CN">将批注和诊断导出为 HTML、Markdown 或 PDF</li>
    </ul>
  </description>
  <url type="homepage">https://example.org/</url>
  <launchable type="desktop-id">tracefold.desktop</launchable>
  <provides>
    <binary>tracefold</binary>
    <mediatype>text/x-log</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
