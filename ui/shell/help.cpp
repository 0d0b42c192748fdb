#include "ui/shell/help.h"

#include "core/io/text.h"
#include "ui/drawing/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/key_map.h"

#include <QDialog>
#include <QScreen>
#include <QTextBrowser>
#include <QTextTable>

namespace clockslide::ui {
namespace {

/// Qt would show a picture at its full size, or else scale it coarsely.
class Browser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl &name) override
    {
        constexpr int widest = 640;
        QVariant found = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return found;
        const QImage whole = QImage::fromData(found.toByteArray());
        const int width = std::min(whole.width(), widest);
        QImage scaled = whole.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(devicePixelRatio());
        return scaled;
    }
};

QTextBrowser *openBrowser(QWidget *parent, const QString &title, QSize size)
{
    auto *dialog = new QDialog(parent);
    auto *browser = new Browser;
    browser->setAccessibleName(title);
    browser->setFrameShape(QFrame::NoFrame);

    browser->document()->setDocumentMargin(18);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLayout(column({browser}));
    dialog->resize(size.boundedTo(parent->screen()->availableSize()));
    dialog->show();
    return browser;
}

QString keyTable(const QString &title, const QList<std::pair<QString, QString>> &keys)
{
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3><table cellpadding=2>";
    for (const auto &[key, meaning] : keys)
        html += QStringLiteral("<tr><td width=170><b>%1</b></td><td>%2</td></tr>")
                    .arg(key.toHtmlEscaped(), meaning.toHtmlEscaped());
    return html + "</table>";
}

/// Qt gives Markdown's tables no padding, and lets code run off the page.
void tidy(QTextDocument *document)
{
    for (QTextFrame *frame : document->rootFrame()->childFrames()) {
        QTextTableFormat format = frame->frameFormat().toTableFormat();
        format.setBorderCollapse(true);
        format.setBorderBrush(theme().hover);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setCellPadding(5);
        format.setCellSpacing(0);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        frame->setFrameFormat(format);
    }
    QTextBlockFormat wrapping;
    wrapping.setNonBreakableLines(false);
    QTextCursor all(document);
    all.select(QTextCursor::Document);
    all.mergeBlockFormat(wrapping);
}

} // namespace

void showManual(QWidget *parent, const QString &language, Manual part)
{
    QTextBrowser *browser =
        openBrowser(parent, nameOf(part == Manual::Guide ? Command::Manual : Command::Reference), {760, 580});
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser, [browser] { tidy(browser->document()); });
    browser->setSource(QUrl("qrc:/manual/" + language + (part == Manual::Guide ? "/guide.md" : "/reference.md")));
}

void showKeys(QWidget *parent)
{
    QList<std::pair<QString, QString>> everywhere;
    for (const CommandInfo &info : commands()) {
        if (info.taker != CommandInfo::Taker::Board && !keyMap().keys(info.command).isEmpty())
            everywhere.emplace_back(keyMap().keyText(info.command), nameOf(info.command));
    }
    QStringList moves;
    for (const Command move : {Command::Up, Command::Down, Command::Left, Command::Right})
        moves += keyMap().keyText(move);

    const QString html =
        keyTable(Text::tr("Everywhere"), everywhere) +
        keyTable(Text::tr("Playing a clock"),
                 {{Text::tr("Arrows, Enter"), Text::tr("Choose the start")},
                  {Text::tr("Left, Right"), Text::tr("Take the anticlockwise or the clockwise hand")},
                  {keyMap().keyText(Command::Pencil), Text::tr("Pencil")}}) +
        keyTable(Text::tr("Solving my clock"), {{Text::tr("Enter"), Text::tr("Step forward")},
                                                {"-", Text::tr("Step back")},
                                                {".", Text::tr("Clear for the next clock")},
                                                {"/  *", Text::tr("Pick a digit to correct")},
                                                {"+", Text::tr("Next solution")}}) +
        keyTable(Text::tr("Sliding"),
                 {{Text::tr("Arrows, %1").arg(moves.join(u' ')), Text::tr("Move the blank, or the tile if so chosen")},
                  {keyMap().keyText(Command::Peek), nameOf(Command::Peek)},
                  {Text::tr("Shift+Arrows"), Text::tr("In Solve my puzzle, swap two tiles")}}) +
        keyTable(Text::tr("Following a board in the small window"),
                 {{Text::tr("Enter"), Text::tr("Step forward")}, {"-", Text::tr("Step back")}});
    openBrowser(parent, Text::tr("Keys"), {560, 580})->setHtml(html);
}

} // namespace clockslide::ui
