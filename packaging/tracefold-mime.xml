<?xml version="1.0" encoding="UTF-8"?>
<!-- More names for the type that already owns *.log. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-log">
    <!-- Without the weight, app.log.1 would be a manual page. -->
    <glob pattern="*.log.[0-9]" weight="60"/>
    <glob pattern="*.log.[0-9][0-9]"/>
    <glob pattern="slurm-*.out"/>
    <glob pattern="*.traceback"/>
    <glob pattern="*.stacktrace"/>
  </mime-type>
</mime-info>
