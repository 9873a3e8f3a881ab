#include "ui/photo/picture_control.h"

#include "core/bad_input.h"
#include "core/pictures/pictures.h"
#include "core/tr.h"
#include "ui/paint/brush.h"
#include "ui/photo/read_photo.h"
#include "ui/plot/marks.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/widget_style.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QMimeDatabase>
#include <QPushButton>
#include <QtConcurrentRun>

namespace hillock {
namespace {

class Thumbnail : public QAbstractButton {
public:
    Thumbnail(const QString& name, const Picture& picture) {
        setText(name);
        setToolTip(name);
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(44);
        setPicture(picture);
    }

    void setPicture(const Picture& picture) {
        m_picture = picture;
        m_greys.reset();
        update();
    }

protected:
    void nextCheckState() override {} // The lesson's inputs say which one is chosen.

    void paintEvent(QPaintEvent*) override {
        if (!m_greys)
            m_greys = pixelsOf(m_picture, 64);
        QPainter painter(this);
        painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
        Brush brush(painter, devicePixelRatio(), theme());
        const double side = std::min(width(), height()) - 2;
        const QRectF frame((width() - side) / 2, (height() - side) / 2, side, side);
        brush.grid(frame.adjusted(3, 3, -3, -3), {.matrix = *m_greys, .range = {0, 1}, .isPicture = true},
                   Role::Text);
        if (showsFocus(this))
            brush.roundedRect(frame, 4, line(Role::Text, 2).dashed());
        else if (isChecked())
            brush.roundedRect(frame, 4, line(Role::Input, 2));
    }

private:
    Picture m_picture;
    std::optional<Value> m_greys;
};

QString localFileOf(const QMimeData& offer) {
    return offer.urls().value(0).toLocalFile();
}

QString dropHint() {
    return Tr::tr("or drop a photo on the window");
}

} // namespace

PictureControl::PictureControl(LessonState& state, const Field& field)
    : Control(state, {field.key}),
      m_field(field),
      m_hint(new MarkupLabel(dropHint(), Role::Quiet, {.size = type::small})) {
    auto* gallery = new QHBoxLayout;
    gallery->setSpacing(1);
    const auto addThumbnail = [&](const QString& label, const Picture& builtIn) {
        m_thumbnails.push_back(new Thumbnail(label, builtIn));
        gallery->addWidget(m_thumbnails.back());
        connect(m_thumbnails.back(), &QAbstractButton::clicked, this, [this, builtIn] {
            m_job.cancel();
            propose({{m_field.key, builtIn.name().isEmpty() ? m_photo : builtIn}});
        });
    };
    for (const Choice& choice : field.choices)
        addThumbnail(choice.label, Picture(choice.key));
    addThumbnail(Tr::tr("Your photo"), Picture());
    m_thumbnails.back()->hide();

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    const auto addButton = [&](const QString& label, const auto& action) {
        auto* button = new QPushButton(label);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
    };
    const auto paste = [this] {
        const QMimeData nothing;
        const QMimeData* held = QGuiApplication::clipboard()->mimeData();
        take(held != nullptr ? *held : nothing);
    };
    addButton(Tr::tr("Open…"), [this] { chooseFile(); });
    addButton(Tr::tr("Paste"), paste);

    rows().addWidget(new MarkupLabel(field.label));
    rows().addLayout(gallery);
    rows().addLayout(buttons);
    rows().addWidget(m_hint);
    connect(&m_job, &QFutureWatcherBase::finished, this, &PictureControl::loaded);
}

bool PictureControl::holdsPhoto(const QMimeData& offer) {
    const QMimeType type = QMimeDatabase().mimeTypeForFile(localFileOf(offer), QMimeDatabase::MatchExtension);
    return offer.hasImage() || type.name().startsWith("image/");
}

void PictureControl::take(const QMimeData& offer) {
    if (const QString path = localFileOf(offer); !path.isEmpty()) {
        open(path);
        return;
    }
    const QString name = Tr::tr("the copied picture");
    // Asking for the image would decode it on this thread, so its bytes are better.
    for (const char* type : {"image/png", "image/jpeg", "image/webp", "image/tiff"}) {
        if (const QByteArray bytes = offer.data(type); !bytes.isEmpty()) {
            load([bytes, name] { return decodePhoto(bytes, name); });
            return;
        }
    }
    load([image = offer.imageData().value<QImage>(), name] {
        if (image.isNull())
            throw BadInput(Tr::tr("There is no picture to paste. Copy a photo first."));
        return pictureOf(image, name);
    });
}

void PictureControl::open(const QString& path) {
    load([path] { return readPhoto(path); });
}

void PictureControl::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(
        this, Tr::tr("Open a photo"), {},
        Tr::tr("Photos (*.jpg *.jpeg *.png *.webp *.tif *.tiff *.JPG *.JPEG *.PNG);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void PictureControl::load(std::function<Picture()> decode) {
    m_hint->setMarkup(Tr::tr("Opening the photo…"));
    m_job.cancel();
    m_job.setFuture(QtConcurrent::run([decode = std::move(decode)]() -> Decoded {
        try {
            return {.picture = decode()};
        } catch (const BadInput& bad) {
            return {Picture(), bad.message()};
        }
    }));
}

void PictureControl::loaded() {
    m_hint->setMarkup(dropHint());
    if (m_job.isCanceled())
        return;
    const bool applied = propose([this, decoded = m_job.result()] {
        if (!decoded.refusal.isEmpty())
            throw BadInput(decoded.refusal);
        return Edit{{m_field.key, decoded.picture}};
    });
    if (!applied)
        show(); // A photo can be dropped on a view that hides this control, and the reason must be seen.
}

void PictureControl::display(const Values& values) {
    const Picture picture = values[m_field.key].picture();
    if (picture.isPhoto() && picture != m_photo) {
        m_photo = picture;
        static_cast<Thumbnail*>(m_thumbnails.back())->setPicture(picture);
        m_thumbnails.back()->show();
    }
    const qsizetype chosen =
        picture.isPhoto() ? std::ssize(m_field.choices) : m_field.choiceIndex(picture.name());
    for (qsizetype i = 0; i < std::ssize(m_thumbnails); ++i)
        m_thumbnails[i]->setChecked(i == chosen);
}

} // namespace hillock
