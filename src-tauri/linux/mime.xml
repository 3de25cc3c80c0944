<?xml version="1.0" encoding="UTF-8"?>
<!-- The record types that the shared database lacks. It knows SGF already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gomoku-psq">
    <comment>Piskvork game record</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renju-rif">
    <comment>RenjuNet games</comment>
    <comment xml:lang="zh_CN">RenjuNet 棋谱库</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.rif"/>
  </mime-type>
  <!-- By content alone, since most .lib files are something else. -->
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <magic priority="60">
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
</mime-info>
