// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/language/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr auto English = "en"_L1;

/// Our texts are filed under one context, since lupdate misjudges the context of many a tr() outside a QObject's
/// methods, which would leave them in English without a word. A comment tells apart two meanings of one text.
class OwnTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* text, const char* comment, int count) const override
    {
        return QTranslator::translate("Tracefold", text, comment, count);
    }
};

} // namespace

QString languageFor(const QStringList& wanted)
{
    for (const QString& name : wanted) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English || locale.language() == QLocale::C)
            break;
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
            return u"zh_CN"_s;
    }
    return English;
}

void speak(const QString& language, QObject& owner)
{
    const QString chosen = languageFor(language.isEmpty() ? QLocale::system().uiLanguages() : QStringList{language});
    if (chosen == English)
        return;
    // The one that is installed last is asked first, so Qt's own texts keep Qt's wording.
    if (auto* own = new OwnTranslator(&owner); own->load(":/tracefold/translations/tracefold_"_L1 + chosen))
        QCoreApplication::installTranslator(own);
    if (auto* qt = new QTranslator(&owner);
        qt->load("qtbase_"_L1 + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace tracefold
