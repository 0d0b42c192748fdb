clockslide_sources(files ${CMAKE_CURRENT_SOURCE_DIR} clock sliding)
add_library(clockslide_ui STATIC ${files})
set_target_properties(clockslide_ui PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS "${CLOCKSLIDE_MOC_OPTIONS}")
target_link_libraries(clockslide_ui PUBLIC clockslide_io Qt6::Widgets)
target_precompile_headers(clockslide_ui PRIVATE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QtEvents> <random> <thread>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/icons/*.png ${resources}/manual/*.md)
qt_add_resources(clockslide_ui window PREFIX / BASE ${resources} FILES ${files})
