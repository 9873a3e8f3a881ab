<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-hillock">
    <comment>Hillock scene or deck</comment>
    <sub-class-of type="text/markdown"/>
    <icon name="org.hillock.Hillock"/>
    <glob pattern="*.hillock"/>
  </mime-type>
</mime-info>
