<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-echelon-design">
    <comment>Echelon design</comment>
    <comment xml:lang="de">Echelon-Entwurf</comment>
    <comment xml:lang="zh_CN">Echelon 设计</comment>
    <sub-class-of type="application/json"/>
    <icon name="echelon"/>
    <glob pattern="*.formation.json"/>
  </mime-type>
</mime-info>
