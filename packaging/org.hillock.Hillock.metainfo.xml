<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hillock.Hillock</id>
  <name>Hillock</name>
  <summary>Learn the generic neuron and linear algebra from live figures</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Hillock teaches one university lecture: what a model neuron computes, and the linear algebra of networks
      of them. Each of its thirteen lessons has a figure to drag and a guide with predictions and challenges.
      Instructors can write a deck, present it and print a handout.
    </p>
  </description>
  <launchable type="desktop-id">org.hillock.Hillock.desktop</launchable>
  <provides>
    <binary>hillock</binary>
    <mediatype>text/x-hillock</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
