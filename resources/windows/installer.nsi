; Installs for one user, so it needs no administrator. It is given VERSION, OUTPUT, ICON, the folder STAGED,
; and REMOVALS: a script that deletes each staged file by name, so that a file of the user's is never among them.
Unicode true
Target amd64-unicode ; the usual 32-bit installer does nothing under 64-bit Wine
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Podium"
!define FILE_TYPE "Podium.Competition"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\podium.exe"

Name "Podium"
OutFile "${OUTPUT}"
BrandingText "Podium ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Podium"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Podium"
VIAddVersionKey FileDescription "Podium installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Podium contributors, under the MIT licence"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

LangString RUNNING ${LANG_ENGLISH} "Podium is running. Save your work and close it first."
LangString RUNNING ${LANG_FRENCH} "Podium est ouvert. Enregistrez votre travail et fermez-le d’abord."
LangString RUNNING ${LANG_GERMAN} "Podium läuft. Speichern Sie Ihre Arbeit und schließen Sie es zuerst."
LangString RUNNING ${LANG_SIMPCHINESE} "Podium 正在运行。请先保存并关闭。"

; A running program cannot be written to or deleted, and half of one must not be left behind.
!macro StopWhileRunning PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    ; In a folder with other files it could replace some, and later remove them. It then makes one of its own.
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${DoUntil} $INSTDIR == $1
        ${DirState} "$INSTDIR" $0
        ${IfThen} $0 != 1 ${|} ${Break} ${|}
        StrCpy $INSTDIR "$INSTDIR\Podium"
    ${Loop}
    ${If} $INSTDIR == $1
        !insertmacro StopWhileRunning podium.exe
        !insertmacro StopWhileRunning podium-cli.exe
        ; An earlier version knows which files were its own.
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGED}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; where the shortcut starts, and so the first file dialog
    CreateShortcut "$SMPROGRAMS\Podium.lnk" "$INSTDIR\podium.exe"

    WriteRegStr HKCU "Software\Classes\.podium" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Podium"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\podium.exe,0"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\podium.exe" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Podium"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\podium.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Podium contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; The settings stay, and so do the recovery copies, which may be all there is of someone's work.
Section Uninstall
    !insertmacro StopWhileRunning podium.exe
    !insertmacro StopWhileRunning podium-cli.exe
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    ; They may belong to a later install in another folder.
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $INSTDIR == $1
        Delete "$SMPROGRAMS\Podium.lnk"
        DeleteRegKey HKCU "Software\Classes\.podium"
        DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
        !insertmacro TellExplorer
    ${EndIf}
SectionEnd
