#include "ui/clock/order_check.h"

#include "core/io/text.h"
#include "core/io/text/move_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_field.h"

namespace clockslide::ui {

OrderCheck::OrderCheck(DialSource &source)
{
    auto *field = new TextField;
    QLabel *verdict = makeParagraph();
    field->setAccessibleName(tr("Your answer"));
    field->setPlaceholderText(QStringLiteral("1 8 0 5 …"));
    const auto forget = [verdict] {
        setRole(verdict, "caption");
        verdict->setText(
            tr("Type the places in the order that you pick them. The top is 0, and the count goes clockwise."));
    };
    const auto check = [&source, field, verdict] {
        constexpr double patience = 0.05; // Only the answer None needs a search, and the window must not wait.
        try {
            const io::Check result = io::checkOrder(source.position().clock(), field->text(), 0, Budget({}, patience));
            setRole(verdict, result.isRight ? "good" : "bad");
            verdict->setText(result.message);
        } catch (const Error &error) {
            setRole(verdict, "bad");
            verdict->setText(error.message());
        }
    };
    setLayout(column({row({{field, 1}, makeButton(tr("Check"), check)}, 4), verdict}, 2));
    setFocusProxy(field);
    connect(field, &QLineEdit::returnPressed, this, check);
    connect(field, &QLineEdit::textEdited, this, forget);
    connect(&source.activity(), &Activity::changed, this,
            [&source, forget, judged = source.position().clock()]() mutable {
                if (std::exchange(judged, source.position().clock()) != source.position().clock())
                    forget();
            });
    forget();
}

} // namespace clockslide::ui
