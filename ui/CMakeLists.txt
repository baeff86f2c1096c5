podium_add_library(podium_print
    SOURCES
        print/bracketpainting.cpp print/logo.cpp print/pagedreport.cpp print/pagepainting.cpp
        print/printing.cpp print/tablelayout.cpp print/trophies.cpp
    LINKS podium_core Qt6::Gui
    PRECOMPILE <QCoreApplication> <QPainter> <tl/expected.hpp>)

podium_add_library(podium_models
    SOURCES
        document/document.cpp document/ranker.cpp document/recovery.cpp document/savedfile.cpp
        models/crosstablemodel.cpp models/doubts.cpp models/editormodel.cpp models/entrantsmodel.cpp
        models/entrycardmodel.cpp models/markcell.cpp models/marksheetmodel.cpp models/matchlistmodel.cpp
        models/mergelinesmodel.cpp models/mergequestionsmodel.cpp models/previewmodel.cpp
        models/standingsmodel.cpp models/tielistmodel.cpp models/timetablemodel.cpp
    LINKS podium_core Qt6::Gui Qt6::Concurrent
    PRECOMPILE <QAbstractTableModel> <QCoreApplication> <QDate> <QUndoStack> <tl/expected.hpp>)

podium_add_library(podium_widgets
    SOURCES
        common/backgroundjob.cpp common/cardlist.cpp common/celldelegate.cpp common/choices.cpp
        common/filedialogs.cpp common/formdialog.cpp common/listeditor.cpp common/messages.cpp
        common/noticebar.cpp common/theme.cpp
        editors/cardbar.cpp editors/editorcolumns.cpp editors/editorpane.cpp editors/editorview.cpp
        editors/entrybar.cpp editors/filterbar.cpp editors/markentrybar.cpp editors/timetablepane.cpp
        editors/timetableview.cpp
        standings/banner.cpp standings/bracketview.cpp standings/progresschart.cpp
        standings/standingsdelegate.cpp standings/standingspane.cpp standings/standingsview.cpp
        standings/tablestack.cpp standings/viewchoices.cpp
        dialogs/blueprintfields.cpp dialogs/checksdialog.cpp dialogs/daydialogs.cpp dialogs/doubtcard.cpp
        dialogs/drawdialogs.cpp dialogs/editdialog.cpp dialogs/entrantdialogs.cpp dialogs/eventdialogs.cpp
        dialogs/filepane.cpp dialogs/importchoices.cpp dialogs/importdialog.cpp dialogs/importjob.cpp
        dialogs/importmemory.cpp dialogs/importsettings.cpp dialogs/markdialogs.cpp dialogs/mergedialog.cpp
        dialogs/mergequestionsview.cpp dialogs/newdialog.cpp dialogs/resultdialogs.cpp dialogs/resultpane.cpp
        dialogs/roleheader.cpp dialogs/rulelists.cpp dialogs/rulesdialog.cpp dialogs/stagedialogs.cpp
        dialogs/stagefields.cpp
        publish/halldialog.cpp publish/hallpainting.cpp publish/hallwindow.cpp publish/privacydialog.cpp
        publish/privacyfields.cpp publish/reportdialog.cpp publish/reportoptionsform.cpp
        window/commands.cpp window/commandsearch.cpp window/competitioncommands.cpp window/daycommands.cpp
        window/editcommands.cpp window/entrantcommands.cpp window/eventcommands.cpp window/eventstrip.cpp
        window/filecommands.cpp window/helpcommands.cpp window/mainwindow.cpp window/manual.cpp
        window/markcommands.cpp window/menus.cpp window/opening.cpp window/outputcommands.cpp
        window/recentfiles.cpp window/samples.cpp window/saving.cpp window/stagecommands.cpp
        window/startpage.cpp window/statusline.cpp window/termination.cpp window/toolbar.cpp
        window/viewcommands.cpp window/webpage.cpp window/workspace.cpp
    LINKS podium_models podium_print podium_language Qt6::Widgets Qt6::PrintSupport 
    PRECOMPILE <QApplication> <QBoxLayout> <QComboBox> <QDate> <QDialog> <QLabel> <QLineEdit> <QPainter>
               <QPushButton> <QTableView> <QThreadPool> <QUndoStack> <tl/expected.hpp>)
set_target_properties(podium_models podium_widgets PROPERTIES AUTOMOC ON)
# Widgets spend their time inside Qt, and compile twice as fast when they are optimised less.
target_compile_options(podium_widgets PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

# The icons are drawn here, since Qt's SVG module is not built for Windows.
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    list(APPEND icons ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
    add_custom_command(OUTPUT ${name}.png COMMAND ${RSVG_CONVERT} -w 192 -h 192 -o ${name}.png ${drawing} DEPENDS ${drawing})
endforeach()
qt_add_resources(podium_widgets icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})

file(GLOB assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/*)
qt_add_resources(podium_widgets assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(podium_widgets manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${pages})
