#include "ui/dialogs/rulesdialog.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/ranking/figuretext.h"
#include "core/rules/markterms.h"
#include "core/rules/presetchange.h"
#include "core/rules/presets.h"
#include "core/rules/rulesfit.h"
#include "core/rules/rulesreader.h"
#include "core/rules/ruleswriter.h"
#include "core/rules/ruletext.h"
#include "core/rules/stagejson.h"
#include "core/rules/terms.h"
#include "core/stages/stageplan.h"
#include "core/text/decoding.h"
#include "ui/common/filedialogs.h"
#include "ui/common/messages.h"
#include "ui/dialogs/rulelists.h"
#include "ui/standings/standingsview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabWidget>

namespace podium {
namespace {

// Giving a number in one clears the other.
void makeAlternatives(QSpinBox *one, QSpinBox *other)
{
    for (const auto &[given, cleared] : {std::pair(one, other), std::pair(other, one)}) {
        QObject::connect(given, &QSpinBox::valueChanged, cleared, [box = cleared](int value) {
            if (value > 0)
                box->setValue(0);
        });
    }
}

} // namespace

RulesDialog::RulesDialog(QWidget *parent, Document &document)
    : EditDialog(parent, document, Tr::tr("Change Rules"))
    , m_pages(new QTabWidget)
{
    auto *presets = new QComboBox;
    presets->setAccessibleName(Tr::tr("Start from a preset"));
    presets->setPlaceholderText(Tr::tr("Start from a preset…"));
    for (const QString &name : presetNames()) {
        if (preset(name).isOfKind(contest().anyRules()))
            presets->addItem(rulesTitle(name), name);
    }
    presets->setCurrentIndex(presets->findData(contest().rules().name));
    auto *top = new QHBoxLayout;
    top->addWidget(presets, 1);
    for (const auto &[text, action] : {std::pair(Tr::tr("Load…"), &RulesDialog::loadFile),
                                       std::pair(Tr::tr("Save…"), &RulesDialog::saveFile)}) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        top->addWidget(button);
    }
    auto *preview = new StandingsView;
    auto *grid = new QGridLayout;
    grid->addLayout(top, 0, 0);
    grid->addWidget(m_pages, 1, 0);
    grid->addWidget(preview, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    static_cast<QBoxLayout *>(layout())->insertLayout(0, grid, 100);

    connect(presets, &QComboBox::activated, this,
            [this, presets] { startFrom(withPreset(m_draft, presets->currentData().toString())); });
    connect(this, &EditDialog::previewed, preview, [preview, presets](const Standings &standings) {
        presets->setCurrentIndex(presets->findData(standings.rules.name));
        // No rule changes a single mark, and the outlook here would be coarser than the window's.
        Table table = standings.tables.first();
        table.columns.removeIf([](const Column &column) {
            return column.shown == Column::Shown::OnScreen
                   || (column.holds == Column::Holds::Mark && !column.isPrimary);
        });
        preview->setTable(table, standings.rules);
    });
    startFrom(contest().anyRules());
    resize(fontMetrics().height() * QSize(54, 33));
}

void RulesDialog::addPage(const QString &title, QWidget *list, const QString &note)
{
    auto *page = new QWidget;
    useForm(new QFormLayout(page));
    if (!note.isEmpty())
        addNote(note);
    if (list != nullptr)
        form()->addRow(list);
    auto *scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);
    m_pages->addTab(scroll, title);
}

void RulesDialog::addDecimal(const QString &label, OptionalDecimal value, const QString &hint,
                             const std::function<void(OptionalDecimal)> &store)
{
    const QLineEdit *field = addLine(label, value ? figureLabel(*value) : QString(), hint);
    m_readers.append([=] { return numberIn(*field).map(store); });
}

QSpinBox *RulesDialog::addCount(const QString &label, int &count, const QString &forZero)
{
    QSpinBox *field = addNumber(label, count, forZero.isEmpty() ? 1 : 0, limits::entrants, forZero);
    connect(field, &QSpinBox::valueChanged, this, [&count](int value) { count = value; });
    return field;
}

void RulesDialog::addFlag(const QString &text, bool &flag)
{
    connect(addCheck(text, flag), &QCheckBox::toggled, this, [&flag](bool checked) { flag = checked; });
}

void RulesDialog::addPair(const QString &label, WinnerAndLoser &pair)
{
    const QLineEdit *field = addLine(label, pairText(pair));
    m_readers.append([field, &pair] {
        return parsePair(field->text()).map([&](const WinnerAndLoser &read) { pair = read; });
    });
}

void RulesDialog::addTieFields(MatchRules &rules)
{
    const auto restart =
        addOptions<Restart>(Tr::tr("Start the tie-breaks again"),
                            {{Tr::tr("Never"), Restart::Never},
                             {Tr::tr("As soon as any step separates some"), Restart::WhenSplit},
                             {Tr::tr("Each time the best is placed"), Restart::BelowTheBest}},
                            rules.restart);
    QStringList places;
    for (const int place : std::as_const(rules.playOffs))
        places.append(QString::number(place));
    const QLineEdit *playOffs =
        addLine(Tr::tr("Play-offs for the places"), places.join(", "), Tr::tr("None"));
    m_readers.append([=, &rules]() -> Result<void> {
        rules.restart = restart.value();
        rules.playOffs.clear();
        for (const QString &place : playOffs->text().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
            if (rules.playOffs.emplaceBack(place.toInt()) < 1)
                return failure(Tr::tr("%1 is not of the form %2").arg(quoted(playOffs->text()), "1, 17"));
        }
        return {};
    });
}

void RulesDialog::addPointsPage(MatchRules &rules)
{
    addPage(Tr::tr("Points"));
    Points &points = rules.points;
    for (const auto &[label, place] :
         {std::pair(Tr::tr("Win"), &points.win), std::pair(Tr::tr("Draw"), &points.draw),
          std::pair(Tr::tr("Loss"), &points.loss), std::pair(Tr::tr("Forfeit"), &points.forfeit)})
        addDecimal(label, *place, "0",
                   [value = place](OptionalDecimal number) { *value = number.valueOr({}); });
    addDecimal(Tr::tr("Overtime win"), points.overtimeWin, Tr::tr("As a win"),
               [&points](OptionalDecimal number) { points.overtimeWin = number; });
    addDecimal(Tr::tr("Overtime loss"), points.overtimeLoss, Tr::tr("As a loss"),
               [&points](OptionalDecimal number) { points.overtimeLoss = number; });

    const QLineEdit *setPoints =
        addLine(Tr::tr("For set scores"), setPointsText(rules.setPoints), Tr::tr("Such as 3-2 = 2-1"));
    m_readers.append([setPoints, &rules] {
        if (!setPoints->isModified())
            return Result<void>();
        return parseSetPoints(setPoints->text()).map([&](const QList<SetPoints> &read) {
            rules.setPoints = read;
        });
    });

    if (rules.sport.counted == Counted::Tries || rules.bonus.tries > 0)
        addCount(Tr::tr("Bonus point for tries"), rules.bonus.tries, Tr::tr("None"));
    if (rules.sport.counted == Counted::Tries || rules.bonus.allWins > 0)
        addCount(Tr::tr("Bonus for winning every match"), rules.bonus.allWins, Tr::tr("None"));
    addCount(Tr::tr("Bonus point for losing by"), rules.bonus.losingMargin, Tr::tr("None"));
}

void RulesDialog::addScoresPage(MatchRules &rules)
{
    addPage(Tr::tr("Scores"));
    if (rules.sport.counted == Counted::Rallies || rules.games != GameRules() || rules.sport.writesHalves)
        addCount(Tr::tr("A match is the best of"), rules.games.bestOf, Tr::tr("Any number"));
    if (rules.sport.counted == Counted::Rallies || rules.games.to > 0) {
        addCount(Tr::tr("A game or set goes to"), rules.games.to, Tr::tr("Any number"));
        addCount(Tr::tr("It ends at the latest at"), rules.games.cap, Tr::tr("No limit"));
        addCount(Tr::tr("The deciding one may go to"), rules.games.lastTo, Tr::tr("The same"));
    }
    // The games say what a walkover counts as, where they are known.
    const bool awardsGames = rules.games.bestOf > 0 && rules.games.to > 0;
    if (!awardsGames)
        addPair(Tr::tr("A walkover counts as"), rules.walkover);
    addCount(Tr::tr("A margin counts up to"), rules.marginCap, Tr::tr("No limit"));
    if (rules.sport.words == Words::Bouts || rules.fullScore != MatchRules().fullScore)
        addDecimal(Tr::tr("The full score, or V"), rules.fullScore, {},
                   [&rules, old = rules.fullScore](OptionalDecimal number) {
                       rules.fullScore = number.valueOr(old);
                   });
    if (rules.sport.words == Words::Bouts || rules.endsAtFullScore)
        addFlag(Tr::tr("No score is higher than that"), rules.endsAtFullScore);
    if (!awardsGames && (rules.sport.counted == Counted::Rallies || rules.walkoverCount != WinnerAndLoser()))
        addPair(Tr::tr("A walkover's rally points"), rules.walkoverCount);
    addCount(Tr::tr("Forfeits that annul a record"), rules.forfeitsToAnnul, Tr::tr("Never"));
    addCount(Tr::tr("Each pair meets at least"), rules.legs, {});
    addFlag(Tr::tr("A match can be drawn"), rules.drawsAllowed);
    m_readers.append([&rules] { return checkGameRules(rules); });
}

void RulesDialog::addPointsList(const QString &label, QList<Decimal> &points)
{
    const QLineEdit *field = addLine(label, pointsList(points), Tr::tr("None, or such as 10, 8, 6"));
    m_readers.append([field, &points] {
        return parsePointsList(field->text()).map([&](const QList<Decimal> &read) { points = read; });
    });
}

void RulesDialog::addJudgesPage(MarkRules &rules)
{
    addPage(Tr::tr("Judges"));
    Judging &judging = rules.judges.emplace(rules.judges.value_or(Judging()));
    const auto combine = addOptions<Combine>(Tr::tr("What counts"),
                                             {{Tr::tr("The mean of those who marked"), Combine::Mean},
                                              {Tr::tr("The sum of their marks"), Combine::Sum}},
                                             judging.combine);
    m_readers.append([combine, &judging] {
        judging.combine = combine.value();
        return Result<void>();
    });
    QSpinBox *best = addCount(Tr::tr("Drop the best marks"), judging.drop.best, Tr::tr("None"));
    QSpinBox *worst = addCount(Tr::tr("Drop the worst marks"), judging.drop.worst, Tr::tr("None"));
    QSpinBox *middle = addCount(Tr::tr("Or keep only the middle"), judging.middle, Tr::tr("All"));
    makeAlternatives(best, middle);
    makeAlternatives(worst, middle);
    addCount(Tr::tr("Judges for each entry, at least"), judging.least, {});
    addFlag(Tr::tr("Even out strict and generous judges"), judging.evensOut);
    addNote(
        Tr::tr("Evening out is fair where each judge sees a good number of entries, strong and weak alike."));
}

void RulesDialog::addSeriesPage(MarkRules &rules)
{
    addPage(Tr::tr("Series", "of races or rounds"));
    const auto cells = addOptions<Cells>(
        Tr::tr("The cells hold"),
        {{Tr::tr("Marks or times"), Cells::Marks}, {Tr::tr("Finishing places"), Cells::Places}}, rules.cells);
    m_readers.append([cells, &rules] {
        rules.cells = cells.value();
        return Result<void>();
    });
    addPointsList(Tr::tr("Points by place"), rules.placePoints);
    addFlag(Tr::tr("A dead heat shares its points"), rules.sharesDeadHeats);
    QSpinBox *keep = addCount(Tr::tr("Count only the best"), rules.keep, Tr::tr("All"));
    makeAlternatives(keep, addCount(Tr::tr("Or drop the worst"), rules.drop.worst, Tr::tr("None")));
    addCount(Tr::tr("Drop the best"), rules.drop.best, Tr::tr("None"));
    addNote(
        Tr::tr("Finishing places without points by place are their own points, and the lowest total wins."));
}

void RulesDialog::addOwnPages(MatchRules &rules)
{
    addTieFields(rules);
    addPointsPage(rules);
    addScoresPage(rules);
}

void RulesDialog::addOwnPages(MarkRules &rules)
{
    if (!judgesOf(MarkContest(contest()).subjects()).isEmpty())
        addJudgesPage(rules);
    addSeriesPage(rules);
    addPage(Tr::tr("Marks", "how they count"));
    Options<AbsencePolicy> policies;
    for (const auto &[policy, id] : absencePolicyIds)
        policies.append({capitalised(absencePhrase(policy)), policy});
    const Choice<AbsencePolicy> absent = addOptions(Tr::tr("An absence counts as"), policies, rules.absent);
    absent.box->setMinimumContentsLength(0);
    absent.box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    form()->setRowWrapPolicy(QFormLayout::WrapLongRows);
    // Weights that are typed and then put back must leave the list as it was.
    m_readers.append([absent, &rules, weights = rules.weights] {
        rules.absent = absent.value();
        rules.weights = weights;
        return Result<void>();
    });
    addCount(Tr::tr("A school's team is its best"), rules.teamSize, Tr::tr("Everyone"));

    addNote(Tr::tr("Weights count when the rules rank on the weighted total or the normalised score."));
    const QList<Panel> subjects = panelsOf(MarkContest(contest()).subjects());
    for (qsizetype column = 0; column < subjects.size(); ++column) {
        addDecimal(asFieldLabel(subjects[column].heading.name), rules.weightOf(column), {},
                   [&rules, column, columns = subjects.size()](OptionalDecimal weight) {
                       if (weight && *weight != rules.weightOf(column))
                           rules.setWeight(column, *weight, columns);
                   });
    }
}

void RulesDialog::startFrom(const AnyRules &rules)
{
    const int page = m_pages->currentIndex();
    m_readers.clear();
    while (m_pages->count() > 0)
        delete m_pages->widget(0);
    m_draft = rules;

    const auto changed = [this] { fieldChanged(); };
    addPage(Tr::tr("Order", "of the criteria"), criteriaEditor(m_draft.common(), contest(), changed),
            Tr::tr("Each criterion separates those whom the ones above it left level."));
    addFlag(Tr::tr("With groups, also rank everyone in one table"), m_draft.common().acrossGroups);
    m_draft.visit([this](auto &typed) { addOwnPages(typed); });
    addPage(Tr::tr("Awards"), awardsEditor(m_draft.common(), contest(), changed),
            Tr::tr("Best first. An entrant gets the first award that holds."));
    if (!contest().entrants.column(Detail::Club).isBlank())
        addPointsList(Tr::tr("Club or house points by place"), m_draft.common().clubPoints);
    addPage(Tr::tr("Zones"), zonesEditor(m_draft.common(), changed),
            Tr::tr("Coloured bands for promotion, qualification and relegation."));
    m_pages->setCurrentIndex(page);
    // A knockout has no table to order: only what a result may be, and the awards, apply.
    for (int index = 0; contest().is<KnockoutContest>() && index < m_pages->count(); ++index)
        m_pages->setTabVisible(index, m_pages->tabText(index) == Tr::tr("Scores")
                                          || m_pages->tabText(index) == Tr::tr("Awards"));
}

Result<AnyRules> RulesDialog::rules()
{
    if (m_draft.common().order.isEmpty())
        return failure(Tr::tr("add at least one criterion to the list"));
    for (const auto &read : std::as_const(m_readers)) {
        if (const auto done = read(); !done)
            return failure(done.error());
    }
    // Through the file's reader, which knows every impossible value.
    return rulesFromJson(rulesToJson(namedTruthfully(m_draft)), {}).and_then([&](const AnyRules &checked) {
        return checkRulesFit(checked, contest()).map([&] { return checked; });
    });
}

void RulesDialog::loadFile()
{
    const QString path = askOpenPath(this, Tr::tr("Load Rules"), Tr::tr("Rules (*.json)"));
    if (path.isEmpty())
        return;
    const auto loaded = readText(path).and_then([&](const QByteArray &json) {
        return parseRules(json, QFileInfo(path).fileName()).and_then([&](const AnyRules &first) {
            return parseLaterStages(json, first).map([&](const QList<Stage> &later) {
                m_laterStages = later;
                return first;
            });
        });
    });
    if (const auto fits =
            loaded.and_then([&](const AnyRules &read) { return checkRulesFit(read, contest()); });
        !fits)
        showError(this, Tr::tr("These rules cannot be used."), fits.error().inFile(path).toString());
    else
        startFrom(*loaded);
    document().addSource(path);
}

void RulesDialog::saveFile()
{
    auto read = rules();
    const QString path =
        read ? askSavePath(this, Tr::tr("Save Rules"), "rules", {Tr::tr("Rules (*.json)")}) : QString();
    if (read && path.isEmpty())
        return;
    const auto saved = read.and_then([&](AnyRules named) {
        named.common().name = QFileInfo(path).completeBaseName();
        // Rules may well be saved over the rules that they began as.
        QStringList results = document().sources();
        results.removeIf([](const QString &source) { return source.endsWith(".json", Qt::CaseInsensitive); });
        return checkOutputPath(path, results).and_then([&] {
            return writeFile(path, rulesFileText(named, contest().is<KnockoutContest>()
                                                            ? QList{contest().stage} + contest().after
                                                            : contest().after));
        });
    });
    if (!saved)
        showError(this, Tr::tr("The rules were not saved."), saved.error().toString());
}

void RulesDialog::ask()
{
    runRevision([this] {
        return rules().and_then([this](const AnyRules &read) {
            const Revision own = inStage(document().stage(), setRules(contest(), read));
            return applyLaterStages(revised(document().competition(), own), document().stage(), m_laterStages)
                .map([&](const Revision &later) { return own + later; });
        });
    });
}

} // namespace podium
