#include "ui/math/shelf.h"

#include <QDataStream>
#include <QIODevice>

namespace hillock {

// Beside their type, where Qt's operators for containers can find them.
QDataStream& operator<<(QDataStream& out, const Typeset::Part& part) {
    return out << part.box << (part.role ? static_cast<int>(*part.role) : -1);
}

QDataStream& operator>>(QDataStream& in, Typeset::Part& part) {
    int role = -1;
    in >> part.box >> role;
    part.role = role < 0 ? std::nullopt : std::optional(static_cast<Role>(role));
    return in;
}

Shelf::Shelf(const QByteArray& bytes) {
    QDataStream in(bytes);
    in >> m_packed;
}

QByteArray Shelf::bytes() const {
    QByteArray all;
    QDataStream out(&all, QIODevice::WriteOnly);
    out << m_packed;
    return all;
}

std::optional<Typeset> Shelf::find(const Key& key) const {
    if (!m_packed.contains(key))
        return std::nullopt;
    Typeset set;
    QDataStream in(qUncompress(m_packed[key]));
    in >> set.error >> set.box >> set.svg >> set.parts;
    return set;
}

void Shelf::add(const Key& key, const Typeset& set) {
    QByteArray one;
    QDataStream out(&one, QIODevice::WriteOnly);
    out << set.error << set.box << set.svg << set.parts;
    m_packed[key] = qCompress(one);
}

} // namespace hillock
