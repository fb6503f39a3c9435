@echo off
setlocal
title Go Fish
if not exist "%~dp0app\@PYTHON@" (
  echo Go Fish is still in its zip. Right-click the zip, choose Extract All, and start it from the new folder.
  echo Go Fish zit nog in de zip. Klik met rechts op de zip, kies Alles uitpakken en start het vanuit de nieuwe map.
  pause
  exit /b 1
)
rem The settings of another Python on this computer must not reach ours.
set PYTHONHOME=
set PYTHONPATH=
set PYTHONNOUSERSITE=1
set PYTHONUTF8=1
echo Go Fish ...
"%~dp0app\@PYTHON@" -P -m classroom launch "%~dp0." @FLAGS@ %*
rem The window stays open after a failure, so that its message can be read.
if errorlevel 1 (
  pause
  exit /b 1
)
