<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-podium">
    <comment>Podium competition</comment>
    <comment xml:lang="de">Podium-Wettbewerb</comment>
    <comment xml:lang="fr">Compétition Podium</comment>
    <comment xml:lang="zh_CN">Podium 赛事</comment>
    <sub-class-of type="application/json"/>
    <icon name="podium"/>
    <glob pattern="*.podium"/>
    <magic priority="60">
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:16" value='"format": "podium"'/>
      </match>
    </magic>
  </mime-type>
</mime-info>
