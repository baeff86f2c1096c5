podium_add_library(podium_print
    FOLDERS print
    LINKS podium_core Qt6::Gui
    PRECOMPILE <QCoreApplication> <QPainter> <tl/expected.hpp>)
