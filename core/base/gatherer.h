#pragma once

#include "core/base/decimal.h"

#include <array>

namespace podium {

// Gathers numbers and separators on their way to a QByteArray, whose append costs more than spelling one.
class Gatherer
{
public:
    explicit Gatherer(QByteArray &text)
        : m_text(text)
    {
    }
    ~Gatherer() { text(); }
    Q_DISABLE_COPY_MOVE(Gatherer)

    void add(char separator)
    {
        *room() = separator;
        ++m_end;
    }
    void add(Decimal number) { m_end = number.writeTo(room()); }
    // With everything so far, for appending something else.
    QByteArray &text()
    {
        return m_text.append(m_gathered.data(), std::exchange(m_end, m_gathered.data()) - m_gathered.data());
    }

private:
    char *room()
    {
        if (m_gathered.data() + m_gathered.size() - m_end < Decimal::longestText)
            text();
        return m_end;
    }

    QByteArray &m_text;
    std::array<char, 512> m_gathered;
    char *m_end = m_gathered.data();
};

} // namespace podium
