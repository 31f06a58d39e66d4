#include "views/roofline/roofline_chart.h"

#include "model/table/names.h"
#include "views/common/widgets.h"

#include <QVBoxLayout>
#include <qcustomplot.h>

namespace queuescope {

using wire::RoofKind;

namespace {

QPointF coordinatesOf(const RooflineDot& dot)
{
    return {dot.place.intensity, dot.place.rate};
}

QRectF areaOf(const QCPItemText& text)
{
    return {text.topLeft->pixelPosition(), text.bottomRight->pixelPosition()};
}

Qt::PenStyle roofLineStyle(const RoofLine& roof)
{
    if (roof.isDotted())
        return Qt::DotLine;
    return roof.isMain() ? Qt::SolidLine : Qt::DashLine;
}

QCPItemText* addText(QCustomPlot& plot, const QString& text, const QPointF& place, Qt::Alignment alignment,
                     const QColor& colour)
{
    auto* item = new QCPItemText(&plot);
    item->setText(text);
    item->setFont(plot.font());
    item->setColor(colour);
    item->setPadding({6, 2, 6, 2});
    item->setPositionAlignment(alignment);
    item->position->setCoords(place);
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
        nameOf(catalogue, point.task),         *place,    point.bound, point.headroom, point.time, colour,
        describeDot(catalogue, point, *place), point.link};
}

RooflineChart::RooflineChart() : m_plot(new QCustomPlot)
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
    m_slopeNames.clear();
    m_levelNames.clear();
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
    const RoofKind operations = dot.place.countsIntegers ? RoofKind::Integer : RoofKind::Fp32;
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
        axis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
        axis->setNumberFormat("g");
        axis->setNumberPrecision(8);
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
        addLine(*m_plot, roof.line.p1(), roof.line.p2(), pen);
        if (wire::isComputeRoof(roof.kind)) {
            QCPItemText* text = m_levelNames.emplace_back(addText(*m_plot, roof.name, {1, roof.rate}, {}, pen.color()));
            text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
            text->position->setCoords(1, roof.rate);
        } else {
            const double left = m_plot->xAxis->range().lower * 1.3;
            const Qt::Alignment side = Qt::AlignLeft | (roof.hasNameAbove ? Qt::AlignBottom : Qt::AlignTop);
            m_slopeNames.push_back(addText(*m_plot, roof.name, {left, left * roof.rate}, side, pen.color()));
        }
    }
    std::ranges::sort(m_levelNames, std::greater(), [](QCPItemText* name) { return name->position->value(); });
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
    m_names.push_back(addText(*m_plot, name, place, {}, isEarlier ? theme.faintText : theme.text));
    const int clearance = static_cast<int>(radiusOf(dot)) + 5;
    m_names.back()->setPadding({clearance, 0, clearance, 0});
}

/// A name that would cover another, or a dot, wherever it goes is left to its tooltip.
void RooflineChart::placeLabels()
{
    std::vector<QRectF> taken;
    const auto isFree = [&](const QRectF& area) {
        return QRectF(m_plot->axisRect()->rect()).adjusted(-1, -20, 20, 0).contains(area) &&
               std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(area); });
    };
    const double run = m_plot->xAxis->coordToPixel(10) - m_plot->xAxis->coordToPixel(1);
    const double rise = m_plot->yAxis->coordToPixel(10) - m_plot->yAxis->coordToPixel(1);
    for (QCPItemText* name : m_levelNames) {
        name->setPadding({6, 0, 6, 0});
        name->setPositionAlignment(Qt::AlignRight | (name == m_levelNames.front() ? Qt::AlignBottom : Qt::AlignTop));
        // Roofs can be too close for their names, which then form a list.
        if (!taken.empty())
            name->setPadding({6, std::max(0, qCeil(taken.back().bottom() - areaOf(*name).top())), 6, 0});
        taken.push_back(areaOf(*name));
    }
    for (QCPItemText* name : m_slopeNames) {
        name->setRotation(qRadiansToDegrees(std::atan2(rise, run)));
        const QLineF middle(name->left->pixelPosition(), name->right->pixelPosition());
        for (int step = 0; step <= 8; ++step)
            taken.emplace_back(middle.pointAt(step / 8.0) - QPointF(6, 6), QSizeF(12, 12));
    }
    for (std::size_t dot = 0; dot < m_dots.size(); ++dot)
        taken.emplace_back(placeOf(dot) - QPointF(3, 3), QSizeF(6, 6));
    for (QCPItemText* name : m_names) {
        name->setVisible(false);
        for (const Qt::Alignment side :
             {Qt::AlignLeft | Qt::AlignTop, Qt::AlignRight | Qt::AlignTop, Qt::AlignLeft | Qt::AlignBottom}) {
            name->setPositionAlignment(side);
            name->setTextAlignment(side);
            const QRectF area = areaOf(*name).adjusted(name->padding().left(), 0, -name->padding().right(), 0);
            if (isFree(area)) {
                name->setVisible(true);
                taken.push_back(area);
                break;
            }
        }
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
