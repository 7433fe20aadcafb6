<?xml version="1.0" encoding="UTF-8"?>
<!-- The id and the homepage are required. The project has no domain, so they use a reserved one. -->
<component type="desktop-application">
  <id>example.zombie_chef.ZombieChef</id>
  <name>Zombie Chef</name>
  <summary>Feed the zombies before they feed on you</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Zombie Chef contributors</developer_name>
  <url type="homepage">https://zombie-chef.example/</url>
  <description>
    <p>
      The dead are hungry, and yours is the only diner open. Chain body parts on a 7x7 board to
      cook each zombie's order before he reaches the counter.
    </p>
    <ul>
      <li>A story of thirty nights, with five bosses and a shop</li>
      <li>Endless Arcade, forty puzzles, the Food Truck and a Daily Special</li>
      <li>Game speed, hints, reduced motion, captions and rebinding</li>
    </ul>
  </description>
  <launchable type="desktop-id">zombie-chef.desktop</launchable>
  <provides>
    <binary>zombie-chef</binary>
    <binary>zombie-chef-lab</binary>
    <binary>zombie-chef-server</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>touch</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-bloodshed">mild</content_attribute>
    <content_attribute id="violence-desecration">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
