#include "views/roofline/roofline_chart.h"

#include "model/table/names.h"
#include "views/common/widgets.h"
#include "views/roofline/label_placer.h"

#include <QVBoxLayout>
#include <qcustomplot.h>

namespace queuescope {

using wire::RoofKind;

namespace {

QPointF coordinatesOf(const RooflineDot& dot)
{
    return {dot.place.intensity, dot.place.rate};
}

/// QCustomPlot paints from a picture of itself, which would leave a PDF or an SVG file without text.
class VectorPlot : public QCustomPlot {
    void paintEvent(QPaintEvent* event) override
    {
        QCPPainter painter(this);
        if (painter.paintEngine()->type() == QPaintEngine::Raster) {
            painter.end();
            QCustomPlot::paintEvent(event);
            return;
        }
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
        painter.fillRect(rect(), mBackgroundBrush);
        draw(&painter);
    }
};

/// Writes the powers of ten in the user's locale, as the grids write their numbers.
class PowerTicker : public QCPAxisTickerLog {
    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        const int exponent = qRound(std::log10(tick));
        if (std::abs(exponent) > 9)
            return Text::locale().toString(tick, 'g');
        return Text::locale().toString(tick, 'f', std::max(0, -exponent));
    }
};

QSizeF sizeOf(const QCPItemText& text)
{
    return QFontMetricsF(text.font()).size(0, text.text());
}

QLineF pixelsOf(const QCPItemLine& line)
{
    return {line.start->pixelPosition(), line.end->pixelPosition()};
}

/// Moves the text to the best of these centres. It hides it and returns false if each would cover a dot or a text.
bool placeText(QCPItemText& text, const std::vector<QPointF>& centres, LabelPlacer& placer)
{
    QRectF box({}, sizeOf(text) + QSizeF(4, 0));
    box.moveCenter({});
    const QPolygonF shape = QTransform().rotate(text.rotation()).map(QPolygonF(box));
    std::vector<QPolygonF> places;
    places.reserve(centres.size());
    for (const QPointF& centre : centres)
        places.push_back(shape.translated(centre));
    const std::optional<std::size_t> chosen = placer.take(places);
    text.setVisible(chosen.has_value());
    if (chosen)
        text.position->setCoords(centres[*chosen]);
    return chosen.has_value();
}

Qt::PenStyle roofLineStyle(const RoofLine& roof)
{
    if (roof.isDotted())
        return Qt::DotLine;
    return roof.isMain() ? Qt::SolidLine : Qt::DashLine;
}

QCPItemText* addText(QCustomPlot& plot, const QString& text, const QColor& colour, const Theme& theme)
{
    auto* item = new QCPItemText(&plot);
    item->setText(text);
    item->setFont(plot.font());
    item->setColor(colour);
    item->setBrush(withAlpha(theme.background, 0.8F)); // It dims a line that the text cannot avoid.
    item->setClipToAxisRect(false);
    item->position->setType(QCPItemPosition::ptAbsolute);
    return item;
}

QCPItemLine* addLine(QCustomPlot& plot, const QPointF& from, const QPointF& to, const QPen& pen)
{
    auto* line = new QCPItemLine(&plot);
    line->setLayer("grid");
    line->start->setCoords(from);
    line->end->setCoords(to);
    line->setPen(pen);
    return line;
}

} // namespace

std::optional<RooflineDot> dotOf(const Catalogue& catalogue, const RooflinePoint& point, const QColor& colour)
{
    const std::optional<RooflinePlace> place = point.place();
    if (!place)
        return std::nullopt;
    return RooflineDot{
        shortened(nameOf(catalogue, point.task)), *place,    point.bound, point.headroom, point.time, colour,
        describeDot(catalogue, point, *place),    point.link};
}

RooflineChart::RooflineChart() : m_plot(new VectorPlot)
{
    setAccessibleName(tr("Roofline chart"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_plot);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    connect(m_plot, &QCustomPlot::afterLayout, this, &RooflineChart::placeLabels);
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) {
        const RooflineDot* dot = dotAt(event->pos());
        m_plot->setCursor(dot ? Qt::PointingHandCursor : Qt::ArrowCursor);
        m_plot->setToolTip(dot ? asToolTip(dot->description) : QString());
    });
    connect(m_plot, &QCustomPlot::mouseRelease, this, [this](QMouseEvent* event) {
        if (const RooflineDot* dot = dotAt(event->pos()); dot && event->button() == Qt::LeftButton)
            emit chosen(dot->link);
    });
}

void RooflineChart::show(const Roofs& roofs, std::vector<RooflineDot> dots)
{
    m_plot->clearGraphs();
    m_plot->clearItems();
    m_names.clear();
    m_leaders.clear();
    m_roofs.clear();
    m_dots = std::move(dots);
    m_longest = 1;
    std::vector<RooflineLayout::Dot> places;
    for (const RooflineDot& dot : m_dots) {
        m_longest = std::max(m_longest, dot.time);
        places.push_back({dot.place, dot.headroom});
    }
    const RooflineLayout layout(roofs, places);
    const Theme theme(palette());
    styleAxes(theme);
    m_plot->xAxis->setLabel(layout.intensityTitle);
    m_plot->yAxis->setLabel(layout.rateTitle);
    m_plot->xAxis->setRange(layout.intensities.lower, layout.intensities.upper);
    m_plot->yAxis->setRange(layout.rates.lower, layout.rates.upper);
    for (std::size_t dot = 0; dot < m_dots.size(); ++dot)
        addDot(dot, theme);
    addRoofs(layout.lines, theme);
    m_plot->replot();
}

void RooflineChart::showOne(Roofs roofs, RooflineDot dot)
{
    const RoofKind operations = dot.place.computeRoof();
    const RoofKind memory = dot.place.countsLocalBytes ? RoofKind::LocalBandwidth : RoofKind::GlobalBandwidth;
    std::erase_if(roofs, [&](const auto& roof) {
        return roof.first != operations && roof.first != memory && roof.first != dot.bound;
    });
    m_plot->setInteractions({});
    m_plot->setAttribute(Qt::WA_NoMousePropagation, false);
    m_plot->installEventFilter(this);
    show(roofs, {std::move(dot)});
    m_plot->removeItem(m_names.front());
    m_names.clear();
    m_plot->replot();
}

bool RooflineChart::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore();
    return true;
}

void RooflineChart::styleAxes(const Theme& theme)
{
    m_plot->setBackground(theme.background);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setScaleType(QCPAxis::stLogarithmic);
        axis->setTicker(QSharedPointer<PowerTicker>::create());
        axis->setNumberFormat("f");
        axis->setBasePen(theme.line);
        axis->setTickPen(theme.line);
        axis->setSubTickPen(theme.line);
        axis->setTickLabelColor(theme.faintText);
        axis->setLabelColor(theme.faintText);
        axis->grid()->setPen(withAlpha(theme.line, 0.5F));
    }
}

void RooflineChart::addRoofs(const std::vector<RoofLine>& roofs, const Theme& theme)
{
    for (const RoofLine& roof : roofs) {
        const QPen pen(roof.isMain() ? theme.text : theme.faintText, roof.isMain() ? 1.6 : 1, roofLineStyle(roof));
        const bool isLevel = wire::isComputeRoof(roof.kind);
        const RoofItems items{addLine(*m_plot, roof.line.p1(), roof.line.p2(), pen),
                              addText(*m_plot, roof.name, pen.color(), theme),
                              isLevel ? roof.isMain() : roof.hasNameAbove};
        m_roofs.insert(isLevel ? m_roofs.end() : m_roofs.begin(), items);
    }
}

void RooflineChart::addDot(std::size_t index, const Theme& theme)
{
    const RooflineDot& dot = m_dots[index];
    const QPointF place = coordinatesOf(dot);
    const bool isEarlier = std::ranges::count(m_dots, index, &RooflineDot::before) > 0;
    QString name = fontMetrics().elidedText(dot.name, Qt::ElideMiddle, 220);
    if (dot.bound) {
        name += '\n' + tr("%1× to %2").arg(readable(asFraction(dot.headroom)), labelOf(*dot.bound).translated());
        addLine(*m_plot, place, {place.x(), place.y() * dot.headroom}, QPen(dot.colour, 1.5, Qt::DotLine))
            ->setHead(QCPLineEnding(QCPLineEnding::esBar, 9));
    }
    if (dot.before) {
        // The arrow's head is half-way, where neither dot hides it.
        const QPointF from = coordinatesOf(m_dots.at(*dot.before));
        const QPointF middle(std::sqrt(from.x() * place.x()), std::sqrt(from.y() * place.y()));
        addLine(*m_plot, from, middle, QPen(dot.colour, 1.5))->setHead(QCPLineEnding::esSpikeArrow);
        addLine(*m_plot, middle, place, QPen(dot.colour, 1.5));
    }
    QCPGraph* graph = m_plot->addGraph();
    graph->setScatterStyle(
        QCPScatterStyle(dot.place.countsLocalBytes ? QCPScatterStyle::ssSquare : QCPScatterStyle::ssCircle,
                        isEarlier ? QPen(dot.colour, 2) : QPen(theme.background),
                        QBrush(isEarlier ? theme.background : dot.colour), 2 * radiusOf(dot)));
    graph->addData(place.x(), place.y());
    m_names.push_back(addText(*m_plot, name, isEarlier ? theme.faintText : theme.text, theme));
    m_leaders.push_back(addLine(*m_plot, {}, {}, QPen(dot.colour, 1)));
    for (QCPItemPosition* end : m_leaders.back()->positions())
        end->setType(QCPItemPosition::ptAbsolute);
    m_leaders.back()->setVisible(false);
}

/// The roofs' names slide along their lines, clear of the dots. A dot's name that has no room is left to its tooltip.
void RooflineChart::placeLabels()
{
    const QRectF chart = m_plot->axisRect()->rect();
    LabelPlacer placer(chart.adjusted(2, -chart.top(), 0, 0));
    for (const QCPItemLine* line : m_plot->findChildren<QCPItemLine*>()) {
        if (std::ranges::count(m_leaders, line) == 0)
            placer.addLine(pixelsOf(*line));
    }
    for (std::size_t dot = 0; dot < m_dots.size(); ++dot) {
        const double radius = radiusOf(m_dots[dot]) + 1;
        placer.addSolid(QRectF(placeOf(dot) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
    }
    // The dots choose first, as their names have less choice, unless that leaves a roof without its name.
    LabelPlacer withDotsFirst = placer;
    placeDotNames(withDotsFirst);
    if (placeRoofNames(withDotsFirst))
        return;
    placeRoofNames(placer);
    placeDotNames(placer);
}

bool RooflineChart::placeRoofNames(LabelPlacer& placer)
{
    bool haveAllRoom = true;
    for (const RoofItems& roof : m_roofs) {
        const QLineF line = pixelsOf(*roof.line);
        roof.name->setRotation(-line.angle());
        const auto centres = centresAlong(line, sizeOf(*roof.name), m_plot->axisRect()->rect(), roof.isNamedAbove);
        if (!placeText(*roof.name, centres, placer))
            haveAllRoom = false;
    }
    return haveAllRoom;
}

void RooflineChart::placeDotNames(LabelPlacer& placer)
{
    for (std::size_t dot = 0; dot < m_names.size(); ++dot) {
        QCPItemText& name = *m_names[dot];
        QCPItemLine& leader = *m_leaders[dot];
        leader.setVisible(false);
        if (!m_plot->axisRect()->rect().contains(placeOf(dot))) {
            name.setVisible(false);
            continue;
        }
        const std::vector<QPointF> near = centresAround(placeOf(dot), radiusOf(m_dots[dot]), sizeOf(name));
        std::vector<QPointF> centres = centresApart(placeOf(dot), radiusOf(m_dots[dot]), sizeOf(name));
        centres.insert(centres.begin(), near.begin(), near.end());
        if (!placeText(name, centres, placer))
            continue;
        const QPointF centre = name.position->coords();
        const bool isOnTheLeft = centre.x() < placeOf(dot).x();
        leader.start->setCoords(placeOf(dot));
        leader.end->setCoords(centre + QPointF((sizeOf(name).width() / 2 + 2) * (isOnTheLeft ? 1 : -1), 0));
        leader.setVisible(std::ranges::count(near, centre) == 0);
        if (leader.visible())
            placer.addLine(pixelsOf(leader));
        name.setTextAlignment(isOnTheLeft ? Qt::AlignRight : Qt::AlignLeft);
    }
}

QPoint RooflineChart::placeOf(std::size_t dot) const
{
    const RooflinePlace& place = m_dots.at(dot).place;
    return QPointF(m_plot->xAxis->coordToPixel(place.intensity), m_plot->yAxis->coordToPixel(place.rate)).toPoint();
}

double RooflineChart::radiusOf(const RooflineDot& dot) const
{
    return dotRadius(dot.time, m_longest, m_dots.size());
}

const RooflineDot* RooflineChart::dotAt(const QPoint& position) const
{
    for (std::size_t dot = m_dots.size(); dot-- > 0;) { // Small dots lie on top, so they are tried first.
        if (QLineF(position, placeOf(dot)).length() <= radiusOf(m_dots[dot]) + 2)
            return &m_dots[dot];
    }
    return nullptr;
}

} // namespace queuescope
