#include "ui/inbox/scan_sheet.h"

#include "core/io/pictures/artwork.h"
#include "ui/inbox/made_view.h"
#include "ui/inbox/scan_view.h"
#include "ui/sliding/tile_painter.h"
#include "ui/widgets/alert.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/still.h"

#include <QLineEdit>
#include <QProgressBar>

namespace clockslide::ui {

using picture::Clues;
using sliding::Size;

ScanSheet::ScanSheet(Inbox &inbox, const Settings &settings, bool isCompact)
    : m_inbox(inbox), m_scan(inbox.scan()), m_settings(settings), m_isCompact(isCompact), m_view(new ScanView(m_scan)),
      m_made(new MadeView(m_scan)), m_title(makeParagraph({}, m_isCompact ? "figure" : "headline")),
      m_remarks(makeParagraph({}, "bad")), m_advice(makeParagraph({}, "caption")), m_alert(new Alert),
      m_name(new QLineEdit), m_whole(new QCheckBox(tr("Whole picture")))
{
    m_name->setAccessibleName(tr("A name for this picture"));
    m_name->setPlaceholderText(tr("Give this picture a name, to have it recognised next time"));
    m_name->setMaxLength(60);
    m_keeping = boxed(row({{m_name, 1}, makeButton(tr("Keep"), [this] { keep(); })}));
    m_ofPair = boxed(row({makeButton(tr("Swap start and target"), [this] { m_scan.exchangeBoards(); }),
                          makeButton(m_isCompact ? tr("No target") : tr("The second board is not the target"),
                                     [this] { m_scan.dropTarget(); }),
                          nullptr},
                         4));
    m_blank =
        makeButton(tr("This is the blank"), [this] { m_scan.correct(std::max(m_view->currentCell(), 0), 0, false); });
    m_blank->setToolTip(withKey(tr("The piece of the chosen cell is the missing one"), Qt::Key_0));
    m_undoPins = makeButton(tr("Undo"), [this] { m_scan.undoPins(); });
    m_undoPins->setToolTip(tr("Take back the last change to the picture"));
    m_forgotten = makeLabel({}, "caption");
    m_undoing = boxed(row({{m_forgotten, 1}, makeButton(tr("Undo"), [this] { m_scan.bringBack(m_lastForgotten); })}));
    m_whole->setFocusPolicy(Qt::TabFocus);
    m_alert->setLayout(column({m_remarks, m_advice}, 2));

    QWidget *target = makeTarget();
    setLayout(column({row({{m_title, 1}, makeWork(), m_whole}),
                      {row({{m_view, 3}, {m_made, 3}, {target, 1}}), 1},
                      m_alert,
                      m_asTarget,
                      m_ofPair,
                      m_undoing,
                      row({{m_keeping, 9}, m_blank, m_undoPins, nullptr}),
                      makeShapeRow(),
                      makeWaysOn()},
                     6));
    layout()->setContentsMargins(m_isCompact ? QMargins(6, 6, 6, 6) : QMargins(14, 12, 14, 12));
    setKeyTaker(m_view);
    connect(m_whole, &QCheckBox::toggled, m_view, &ScanView::setShowsWhole);
    connect(&m_scan, &Scan::changed, this, &ScanSheet::refresh);

    refresh();
}

QLayout *ScanSheet::makeWaysOn()
{
    QBoxLayout *ways = row({makeButton(tr("Cancel"), Qt::Key_Escape, [this] { emit finished(); }, "flat"), nullptr}, 6);
    const auto add = [&](const QString &text, Inbox::Use use) {
        m_waysOn += makeButton(text, [this, use] { m_inbox.accept(use); }, use == Inbox::Use::Guide ? "primary" : "");
        ways->addWidget(m_waysOn.back());
    };
    if (!m_isCompact)
        add(nameOf(Command::Check), Inbox::Use::Check);
    add(tr("Play it"), Inbox::Use::Play);
    if (!m_isCompact)
        add(nameOf(Command::ShowSolution), Inbox::Use::Solve);
    add(nameOf(Command::Compact), Inbox::Use::Guide);
    m_waysOn.back()->setToolTip(
        withKey(tr("Show the solution in a small window, to follow in the other game"), Qt::Key_Return));
    return ways;
}

QWidget *ScanSheet::makeWork()
{
    m_progress = new QProgressBar;
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedWidth(m_isCompact ? 50 : 140);
    connect(&m_scan, &Scan::progressed, this, [this] { m_progress->setValue(qRound(100 * m_scan.progress())); });
    m_work = boxed(row({m_progress, makeButton(tr("Stop"), [this] { m_scan.stop(); })}));
    // The pictures keep still as it comes and goes.
    m_title->setMinimumHeight(m_work->sizeHint().height());
    return m_work;
}

QWidget *ScanSheet::makeTarget()
{
    m_targetDrawing = new Still;
    m_targetDrawing->setAccessibleName(tr("Target"));
    m_targetDrawing->setMinimumSize(70, 70);
    m_targetDrawing->setMaximumHeight(240);
    QPushButton *change =
        makeButton(m_isCompact ? tr("Change") : tr("Change the target"), [this] { m_inbox.accept(Inbox::Use::Edit); });
    m_asTarget = makeButton(tr("Use this as the target"), [this] { m_inbox.accept(Inbox::Use::AsTarget); });

    m_waysOn << change << m_asTarget;
    return m_target = boxed(column({makeLabel(tr("Target"), "caption"), {m_targetDrawing, 9}, change, nullptr}, 4));
}

void ScanSheet::showTarget()
{
    const auto *puzzle = m_scan.finding() ? std::get_if<sliding::Puzzle>(&m_scan.finding()->puzzle) : nullptr;
    m_made->setVisible(m_scan.made() != nullptr);
    m_target->setVisible(puzzle && !m_scan.made());
    m_asTarget->setVisible(m_inbox.mayBeTarget());
    if (!puzzle || m_scan.made())
        return;
    sliding::Board target = puzzle->target;
    TileArt art;
    if (m_scan.isComplete()) {
        const auto game = std::get<io::SlidingGame>(m_inbox.arrival().game);
        target = game.start().target;
        if (game.artwork())
            art = {io::imageOf(*game.artwork()), game.artwork(), target.size()};
    }
    m_targetDrawing->setAccessibleDescription(io::gridText(target));
    m_targetDrawing->setPaint(
        [this, target, art, tiles = std::make_shared<TilePainter>()](QPainter &painter, const QRectF &area) {
            tiles->paintBoard(painter, BoardGeometry(area, target.size()), {target, target}, m_settings, art);
        });
}

QLayout *ScanSheet::makeShapeRow()
{
    const auto choice = [this](const QString &name, const Choices &choices) {
        return makeChoice(name, choices, [this](int) { chooseShape(); });
    };
    const auto turnButton = [this](const QString &symbol, const QString &name, int nodes) {
        return makeSymbolButton(symbol, name, [this, nodes] { m_scan.turn(nodes); });
    };
    m_kind = choice(tr("The kind of puzzle"), {{tr("Sliding puzzle"), static_cast<int>(Clues::Kind::Board)},
                                               {tr("Clock"), static_cast<int>(Clues::Kind::Clock)}});
    m_size = new SizeChoice([this](Size) { chooseShape(); });
    m_nodes = choice(tr("Numbers"), numberChoices(2, picture::mostNodes));
    m_size->setChosen({4, 4});
    m_nodes->setCurrentText("8");
    m_ofBoard = boxed(row({m_size, makeSolvedButton()}, 4));
    m_ofClock = boxed(row({m_nodes, makeLabel(tr("Move the top:"), "caption"),
                           turnButton("<", tr("The top is one place anticlockwise"), -1),
                           turnButton(">", tr("The top is one place clockwise"), 1)},
                          4));
    return row({m_kind, m_ofBoard, m_ofClock, nullptr}, 4);
}

QPushButton *ScanSheet::makeSolvedButton()
{
    return makeMenuButton(m_isCompact ? tr("Tiles…") : tr("Picture tiles…"), [this](QMenu &menu) {
        menu.addAction(tr("Open a picture of the solved puzzle…"), this, &ScanSheet::openSolved);
        if (m_scan.made())
            menu.addAction(tr("Read the tiles as numbers"), this,
                           [this] { m_scan.setAssembling(Scan::Assembling::Never); });
        else
            menu.addAction(tr("Put the picture together from its tiles"), this,
                           [this] { m_scan.setAssembling(Scan::Assembling::Always); });
        menu.addSeparator();
        for (const QString &name : m_scan.album().names())
            menu.addAction(tr("Forget %1").arg(quoted(name).replace(u'&', "&&")), this,
                           [this, name] { m_scan.forget(m_lastForgotten = name); });
        for (const SolvedPicture &picture : m_scan.forgotten())
            menu.addAction(tr("Bring back %1").arg(quoted(picture.name).replace(u'&', "&&")), this,
                           [this, name = picture.name] { m_scan.bringBack(name); });
    });
}

void ScanSheet::openSolved()
{
    Scan &scan = m_scan; // The page may be gone when the dialog closes.
    if (const QString path = askForPicture(window()); !path.isEmpty() && scan.isOpen())
        scan.openSolved(path);
}

void ScanSheet::chooseShape()
{
    if (numberIn(m_kind) == static_cast<int>(Clues::Kind::Board))
        m_scan.setShape({Clues::Kind::Board, m_size->chosen()});
    else
        m_scan.setShape({Clues::Kind::Clock, {}, numberIn(m_nodes)});
}

void ScanSheet::keep()
{
    m_view->setFocus();
    m_scan.keepSolved(m_name->text());
}

QString ScanSheet::title() const
{
    return m_scan.isBusy()            ? tr("Reading…")
           : m_scan.isAlreadySolved() ? tr("This one is already solved")
           : m_scan.made()            ? tr("Is this the picture?")
           : m_scan.finding()         ? tr("Is this your puzzle?")
           : m_scan.wasStopped()      ? tr("The reading was stopped")
                                      : tr("No puzzle was found");
}

QString ScanSheet::advice() const
{
    if (m_scan.isBusy())
        return m_advice->text(); // The picture keeps still.
    if (m_scan.isAlreadySolved())
        return tr("Now paste or open a picture of the shuffled board.");
    if (m_scan.finding() && m_scan.finding()->doubts.contains(picture::Doubt::Blank))
        return tr("Click the cell that is the blank, or go to it and press 0.");
    if (m_scan.made())
        return m_isCompact ? tr("Drag a wrong tile to its place.")
                           : tr("If a tile is wrong, drag it to its place in the picture, and the rest is worked out "
                                "again. Hold Shift to take the tiles that are joined to it too. If the frame is off, "
                                "drag its corners.");
    if (m_scan.isGuesswork())
        return tr("Drag a frame round the puzzle, or give its size. If you have a picture of it solved, paste or open "
                  "that.");
    if (!m_scan.isComplete())
        return tr("Click each “?” and type its number, or paste a picture that shows them all.");
    const auto *puzzle = std::get_if<sliding::Puzzle>(&m_scan.finding()->puzzle);
    const int absent = puzzle && !m_scan.finding()->targetCorners ? puzzle->board.numbering().absent : 0;
    const QString matched = absent > 0 ? tr("There is no tile %1, so the blank ends in its place.").arg(absent)
                            : m_scan.solved() && !m_scan.solved()->name.isEmpty()
                                ? tr("The tiles are those of %1.").arg(quoted(m_scan.solved()->name))
                                : QString();
    const QString how =
        tr("If a number is wrong, click it and type the right one. If the frame is off, drag its corners.");
    return (matched + u' ' + (m_isCompact ? QString() : how)).trimmed();
}

void ScanSheet::refresh()
{
    if (!m_scan.isOpen()) {
        m_lastForgotten.clear();
        return;
    }
    const Clues &shape = m_scan.shape();
    showNumber(m_kind, static_cast<int>(shape.kind));
    if (shape.size)
        m_size->setChosen(*shape.size);
    else
        showNumber(m_nodes, shape.nodes);
    m_ofBoard->setVisible(shape.size.has_value());
    m_ofClock->setVisible(!shape.size);
    m_keeping->setVisible(m_scan.solved() && m_scan.solved()->name.isEmpty());
    m_blank->setVisible(m_scan.solved() && !m_isCompact);
    m_undoPins->setVisible(m_scan.made() != nullptr);
    m_undoPins->setEnabled(m_scan.canUndoPins());
    m_ofPair->setVisible(m_scan.finding() && m_scan.finding()->targetCorners);
    m_undoing->setVisible(std::ranges::count(m_scan.forgotten(), m_lastForgotten, &SolvedPicture::name) > 0);
    m_forgotten->setText(tr("%1 is forgotten.").arg(quoted(m_lastForgotten)));
    m_whole->setEnabled(m_scan.finding() != nullptr);
    for (QPushButton *way : std::as_const(m_waysOn))
        way->setEnabled(m_scan.isComplete());
    showTarget();
    m_title->setText(title());
    m_work->setVisible(m_scan.isBusy());
    m_progress->setValue(qRound(100 * m_scan.progress()));
    // While a picture is worked out again, the line stays, so that no tile moves from under the mouse.
    if (!m_scan.isBusy() || !m_scan.made())
        showText(m_remarks, m_inbox.doubts().join(u' '));
    showText(m_advice, advice());
    if (const QString news = m_title->text() + u' ' + m_remarks->text(); news != accessibleName()) {
        setAccessibleName(news);
        m_alert->announce(news);
    }
}

void ScanSheet::keyPressEvent(QKeyEvent *event)
{
    if (!isEnter(*event)) {
        Sheet::keyPressEvent(event);
    } else if (m_name->hasFocus()) {
        keep();
    } else {
        m_inbox.accept(Inbox::Use::Guide);
    }
}

} // namespace clockslide::ui
