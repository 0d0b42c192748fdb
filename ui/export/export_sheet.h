#pragma once

#include "ui/export/export_order.h"
#include "ui/support/runner.h"
#include "ui/widgets/sheet.h"

class QProgressBar;

namespace clockslide::ui {

class ExportPreview;

/// Saves or prints a puzzle, its solution, or a sheet of new puzzles like it. All drawing is done in the background.
/// Success emits notice() and then finished(). Deleting the sheet stops its work, and leaves no part of a file.
class ExportSheet : public Sheet {
    Q_OBJECT

public:
    ExportSheet(const Subject &subject, Settings &settings);

private:
    using Kind = ExportOrder::Kind;

    QWidget *makeKinds();
    QWidget *makeSheetOptions();
    QLayout *makeActions();

    /// Empty if the solution can be exported.
    QString whyNoSolution() const;
    QString description() const;

    void choose(Kind kind);
    void renewPreview();
    void showState();
    void save();
    void print();
    void work(const std::function<void(const Progress &)> &job, const QString &success);

    ExportOrder m_order;
    bool m_isRefused = false; ///< The preview has shown that the export would fail.
    ExportPreview *m_preview;
    QLabel *m_description;
    Switch *m_kinds = nullptr;
    QWidget *m_sheetOptions = nullptr;
    QWidget *m_working = nullptr;
    QProgressBar *m_progress = nullptr;
    QPushButton *m_stop = nullptr;
    QPushButton *m_save = nullptr;
    QPushButton *m_print = nullptr;
    Runner m_previewer;
    Runner m_exporter;
};

} // namespace clockslide::ui
