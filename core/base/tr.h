#pragma once

#include <QCoreApplication>

namespace podium {

// The one translation context, so that free functions can translate and a phrase is translated once.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(podium::Tr)
};

} // namespace podium
