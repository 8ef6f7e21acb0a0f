@echo off
rem Opens the folder, APK or bundle that is dropped on this file in the browser.
setlocal DisableDelayedExpansion
set "_unbundle=%~dp0bin\unbundle.cmd"
set _dropped=%*
if not defined _dropped goto explain

rem Explorer quotes only a path with a space. In any other, cmd takes an ampersand for the start of another command.
if not defined CMDCMDLINE goto browse
setlocal EnableDelayedExpansion
set "_line=!CMDCMDLINE!"
set "_line=!_line:*here.cmd" =!"
set "_line=!_line:~0,-1!"
if not "!_line:&=!"=="!_line!" if "!_line: =!"=="!_line!" set _dropped="!_line!"
setlocal DisableDelayedExpansion

:browse
call "%%_unbundle%%" browse %%_dropped%%
if errorlevel 1 pause
rem Without /b, so that no part of a name is run as a command.
exit

:explain
echo Drop a game's folder, an APK or a bundle on this file, to look at it in the browser.
pause
