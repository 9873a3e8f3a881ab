#include "core/lessons/codes/names.h"

#include "core/tr.h"

namespace hillock::codes {

QStringList usualNames() {
    // Each line is a household, in the same order as the first.
    static const QStringList names = Tr::tr("Grandpa Grandma Dad Mum Uncle Aunt Sister Baby "
                                            "Otto Rosa Kofi Mei Omar Lena Zoe Theo "
                                            "Ivan Edith Ravi Sara Hugo Amara Lily Max "
                                            "Abe Olga Ken Priya Diego Greta Ada Finn "
                                            "Walter Hana Sam Ines Tariq Ruth Mia Leo "
                                            "Chen Mabel Luca Noor Erik Bea Yuki Kit "
                                            "Amos Vera Jin Freya Malik Cleo Isla Remy "
                                            "Felix Pearl Noah Aiko Boris Dina Tess Pip")
                                         .split(' ');
    return names;
}

QString nameOf(const QStringList& given, int item) {
    return given.value(item - 1, usualNames().value(item - 1)).simplified();
}

QStringList renamed(QStringList given, int item, const QString& name) {
    given += usualNames().first(item).mid(given.size());
    given[item - 1] = name.trimmed();
    return given;
}

} // namespace hillock::codes
