<?xml version="1.0" encoding="UTF-8"?>
<!-- More names for the type that already owns *.log. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-log">
    <!-- Without the weight, app.log.1 would be a manual page. -->
    <glob pattern="*.log.[0-9]" weight="60"/>
    <glob pattern="*.log.[0-9][0-9]"/>
    <!-- app.log-20260302 from logrotate, app.log.2026-03-02 from Python and Log4j -->
    <glob pattern="*.log[-.]20[0-9][0-9]*[0-9]" weight="60"/>
    <glob pattern="slurm-*.out"/>
    <glob pattern="slurm-*.err"/>
    <glob pattern="*.traceback"/>
    <glob pattern="*.stacktrace"/>
    <glob pattern="*traceback.txt" weight="60"/>
    <glob pattern="*stacktrace.txt" weight="60"/>
    <!-- For a file whose name says nothing. -->
    <magic>
      <match type="string" offset="0" value="Traceback (most recent call last):"/>
    </magic>
  </mime-type>
</mime-info>
