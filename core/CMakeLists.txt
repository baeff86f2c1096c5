podium_add_library(podium_core
    SOURCES
        base/decimal.cpp base/files.cpp base/parallel.cpp base/result.cpp base/textcolumn.cpp
        base/textindex.cpp base/ziparchive.cpp
        text/clocktext.cpp text/csvtext.cpp text/datetext.cpp text/decoding.cpp text/json.cpp
        text/jsontext.cpp text/localnumber.cpp text/names.cpp text/numbertext.cpp text/racetime.cpp
        text/subjectwords.cpp text/vocabulary.cpp
        competition/awaitedmarks.cpp competition/bracket.cpp competition/bracketplan.cpp
        competition/checks.cpp competition/competition.cpp competition/contest.cpp competition/entrants.cpp
        competition/field.cpp competition/games.cpp competition/gametext.cpp competition/grouprows.cpp
        competition/knockout.cpp competition/marksteps.cpp competition/marktext.cpp competition/outcome.cpp
        competition/publishing.cpp competition/resulttext.cpp competition/sizelimits.cpp competition/stage.cpp
        competition/subject.cpp competition/tieoutcome.cpp
        rules/checkedjson.cpp rules/dayterms.cpp rules/markterms.cpp rules/presetchange.cpp rules/presets.cpp
        rules/rulesfit.cpp rules/rulesreader.cpp rules/ruleswriter.cpp rules/ruletext.cpp rules/sports.cpp
        rules/stagejson.cpp rules/stageterms.cpp rules/stepsjson.cpp rules/terms.cpp
        editing/ancestry.cpp editing/bookingedits.cpp editing/columnquestions.cpp editing/corrections.cpp editing/crosstable.cpp
        editing/edit.cpp editing/entrantedits.cpp editing/entrantmatching.cpp editing/entrantmerge.cpp
        editing/eventedits.cpp editing/filemerge.cpp editing/history.cpp editing/judgequestion.cpp
        editing/knockoutmerge.cpp editing/likeness.cpp editing/markedits.cpp editing/markmerge.cpp
        editing/markrulings.cpp editing/matchedits.cpp editing/matchmerge.cpp editing/matchpairing.cpp
        editing/merge.cpp editing/mergequestion.cpp editing/mergetally.cpp editing/namequestions.cpp
        editing/nearnames.cpp editing/rebuiltdraw.cpp editing/revision.cpp editing/rowchoice.cpp
        editing/rulings.cpp editing/stagepairing.cpp editing/subjectedits.cpp editing/tieedits.cpp
        schedule/blueprint.cpp schedule/bouts.cpp schedule/fixtures.cpp schedule/pools.cpp
        schedule/roundrobin.cpp schedule/seeding.cpp
        stages/arrivals.cpp stages/drawfilling.cpp stages/followthrough.cpp stages/nextseason.cpp
        stages/stageplan.cpp stages/stagerulings.cpp
        timetable/clashes.cpp timetable/dayboard.cpp timetable/dayedits.cpp timetable/daymatches.cpp
        timetable/planner.cpp timetable/plantext.cpp
        import/fie/fiefile.cpp import/fie/readfie.cpp
        ranking/awards.cpp ranking/bestnext.cpp ranking/breakdowns.cpp ranking/classification.cpp
        ranking/clubpoints.cpp ranking/countback.cpp ranking/countedsheet.cpp ranking/figuretext.cpp
        ranking/fraction.cpp ranking/judgestep.cpp ranking/knockouttable.cpp ranking/league.cpp
        ranking/leaguetable.cpp ranking/markscore.cpp ranking/marktable.cpp ranking/matchcolumns.cpp
        ranking/matchorder.cpp ranking/notes.cpp ranking/outlook.cpp ranking/passage.cpp ranking/places.cpp
        ranking/placesearch.cpp ranking/placings.cpp ranking/qualifying.cpp ranking/quotient.cpp
        ranking/rank.cpp ranking/refiner.cpp ranking/scoredfield.cpp ranking/sheetstatistics.cpp
        ranking/standings.cpp ranking/steppedscore.cpp ranking/steppedsheet.cpp ranking/sumscore.cpp
        ranking/tally.cpp
        explain/allchecks.cpp explain/ceremony.cpp explain/comparison.cpp explain/course.cpp
        explain/explanation.cpp explain/headline.cpp explain/impact.cpp explain/journey.cpp
        explain/judging.cpp explain/knockon.cpp explain/latestround.cpp explain/markworking.cpp
        explain/plansummary.cpp
        file/dayjson.cpp file/filevalues.cpp file/migration.cpp file/podiumreader.cpp file/podiumwriter.cpp
        file/filejson.cpp file/stagereader.cpp file/stagewriter.cpp
        import/chooser.cpp import/chunks.cpp import/eventrows.cpp import/header.cpp import/headerwords.cpp
        import/import.cpp import/importoptions.cpp import/importplan.cpp import/importrows.cpp
        import/listedknockout.cpp import/proposal.cpp import/tableprofile.cpp
        import/rows/biffrecord.cpp import/rows/cellformat.cpp import/rows/compoundfile.cpp import/rows/csv.cpp
        import/rows/odsbook.cpp import/rows/sample.cpp import/rows/sheet.cpp import/rows/sheetgrid.cpp
        import/rows/sheetnotes.cpp import/rows/source.cpp import/rows/spacedtext.cpp import/rows/workbook.cpp
        import/rows/writtenresult.cpp import/rows/xlsbook.cpp import/rows/xlsxbook.cpp
        import/layouts/leftovers.cpp import/layouts/ownexport.cpp import/layouts/ownfigures.cpp
        import/layouts/readcontesttext.cpp
        import/layouts/grid/proposecrosstable.cpp import/layouts/grid/readcrosstable.cpp
        import/layouts/grid/stackedtables.cpp
        import/layouts/marks/findentrants.cpp import/layouts/marks/findjudges.cpp
        import/layouts/marks/findmarks.cpp import/layouts/marks/findtimes.cpp
        import/layouts/marks/markreader.cpp import/layouts/marks/marksacross.cpp
        import/layouts/marks/marksummary.cpp import/layouts/marks/marksums.cpp
        import/layouts/marks/oddcolumns.cpp import/layouts/marks/personcolumns.cpp
        import/layouts/marks/proposesheet.cpp import/layouts/marks/readsheet.cpp
        import/layouts/marks/settlemarks.cpp import/layouts/marks/sheetasides.cpp
        import/layouts/marks/sheetheadings.cpp import/layouts/marks/owntotal.cpp
        import/layouts/marks/whowins.cpp import/layouts/marks/jokercolumn.cpp
        import/layouts/marks/startcolumn.cpp import/layouts/marks/trackandfield.cpp
        import/layouts/matches/bookingcolumns.cpp import/layouts/matches/datecolumn.cpp
        import/layouts/matches/findscores.cpp import/layouts/matches/findsides.cpp
        import/layouts/matches/fixturetext.cpp import/layouts/matches/matchpasses.cpp
        import/layouts/matches/mirroredmatches.cpp import/layouts/matches/proposematchlist.cpp
        import/layouts/matches/readmatchlist.cpp import/layouts/matches/resultcolumns.cpp
        import/layouts/matches/roundcolumn.cpp import/layouts/matches/roundnames.cpp
        import/layouts/matches/shootoutcolumns.cpp import/layouts/matches/stagecolumns.cpp
        import/layouts/matches/stagesplit.cpp import/layouts/matches/statuscolumns.cpp
        import/layouts/matches/sidecolumns.cpp
        report/answersections.cpp report/bracketpicture.cpp report/bracketsections.cpp report/certificates.cpp
        report/daysections.cpp report/entrantsections.cpp report/hallpages.cpp report/markersections.cpp
        report/matchsections.cpp report/privacy.cpp report/report.cpp report/reportkinds.cpp
        report/reports.cpp report/resultssection.cpp report/schoolpacks.cpp report/standingssections.cpp
        report/writers/bracketsvg.cpp report/writers/calendarwriter.cpp report/writers/csvwriter.cpp
        report/writers/fiewriter.cpp report/writers/fixturecsv.cpp report/writers/htmlwriter.cpp
        report/writers/jsonwriter.cpp report/writers/output.cpp report/writers/textwriter.cpp
        report/writers/xlsxwriter.cpp
    LINKS Qt6::Core
    PRECOMPILE <QCoreApplication> <QDate> <QHash> <QJsonObject> <QRegularExpression> <tl/expected.hpp>)
target_link_libraries(podium_core PRIVATE PkgConfig::libzip PkgConfig::uchardet
    PkgConfig::utf8proc PkgConfig::xlsxwriter Qt6::Concurrent)

if(WIN32)
    target_sources(podium_core PRIVATE system/windows.cpp)
    # Windows' headers make macros of plain words, which no other file should see.
    set_source_files_properties(system/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    find_package(Iconv REQUIRED)
    target_sources(podium_core PRIVATE system/posix.cpp)
    target_link_libraries(podium_core PRIVATE Iconv::Iconv)
endif()

file(GLOB data CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/rules/*.json ${PROJECT_SOURCE_DIR}/resources/words/*.json
    ${PROJECT_SOURCE_DIR}/resources/sports.json ${PROJECT_SOURCE_DIR}/resources/page/*.css)
qt_add_resources(podium_core data PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${data})
