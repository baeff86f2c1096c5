#include "tests/support/property.h"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

namespace podium::test {

QString counterexample(int runs, const std::function<QString()> &property)
{
    rc::detail::TestListenerAdapter quiet;
    const std::unordered_map<std::string, rc::detail::Reproduce> noReplays;
    const auto result = rc::detail::checkTestable(
        [&] { return property().toStdString(); }, rc::detail::TestMetadata(),
        rc::detail::TestParams{.seed = 20'260'927, .maxSuccess = runs}, quiet, noReplays);
    if (result.is<rc::detail::SuccessResult>())
        return {};
    if (result.is<rc::detail::FailureResult>())
        return QString::fromStdString(result.get<rc::detail::FailureResult>().description);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    return QString::fromStdString(message.str());
}

int pick(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

} // namespace podium::test
