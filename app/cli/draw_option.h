#pragma once

#include "app/cli/options.h"
#include "ui/figures/figure_files.h"

#include <QCoreApplication>

#include <memory>

namespace clockslide::cli {

/// An application with fonts, which --draw needs. It opens no display, whatever the environment names. No other
/// application may be alive.
std::unique_ptr<QCoreApplication> makeDrawingApplication(char *program);

/// What --draw asks for. Without that option, it does nothing.
class DrawOption {
public:
    /// Throws Error for a file that cannot be drawn into, so make it before any work.
    explicit DrawOption(const Options &options);

    /// Each throws Error for what could not be drawn, so call it before any work too.
    void checkSource(const QString &path) const;
    void check(const io::AnyPuzzle &puzzle) const;
    void checkDeal(const io::AnyPuzzle &like, quint64 count) const;

    bool isAskedFor() const { return m_format.has_value(); }

    /// Draws a puzzle whose answer has been printed. Returns `exit`, or a worse one if no file could be made.
    Exit drawAnswer(const ui::Subject &subject, Exit exit) const;

    /// Draws new puzzles, and solves them first if the format shows answers.
    Exit drawDeal(const std::vector<io::AnyPuzzle> &puzzles) const;

private:
    Exit attempt(Exit exit, const std::function<void()> &draw) const;

    QString m_path;
    std::optional<ui::FigureFormat> m_format;
};

/// For `slide` and `clock`. It also refuses the options that give no single answer, and a file that is to be read.
DrawOption drawOptionForAnswer(const Options &options);

} // namespace clockslide::cli
