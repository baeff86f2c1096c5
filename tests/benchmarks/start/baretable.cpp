#include <QApplication>
#include <QStandardItemModel>
#include <QTableView>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QStandardItemModel model(380, 4);
    for (int row = 0; row < model.rowCount(); ++row) {
        for (int column = 0; column < model.columnCount(); ++column)
            model.setData(model.index(row, column), QString("Team %1").arg(row + column));
    }
    QTableView view;
    view.setModel(&model);
    view.resize(1280, 800);
    view.show();
    return QApplication::exec();
}
