#pragma once

#include <QByteArray>
#include <QStringList>
#include <QUuid>

namespace podium {

// What is kept from the public.
struct Privacy
{
    int top = 0;               // only so many places; 0 is all
    bool anonymous = false;    // numbers in place of names
    QStringList hiddenColumns; // by their CSV headers

    bool hides(const QString &column) const;
    bool operator==(const Privacy &) const = default;
};

// Shows only what both of them show.
Privacy stricterOf(const Privacy &one, const Privacy &other);
// Whether `now` shows anything that `before` did not.
bool revealsMore(const Privacy &now, const Privacy &before);

// How the competition is shown. No edit holds it, so undo can never bring a name back onto a page.
struct Publishing
{
    Privacy privacy;
    QString wording; // of certificates; empty for the usual
    QByteArray logo; // a PNG image
    QUuid webPage;   // what this computer's settings know its web page by; null until it has one
    QString participationWording;

    bool operator==(const Publishing &) const = default;
};

} // namespace podium
