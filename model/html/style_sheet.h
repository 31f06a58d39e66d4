// Styles every page: for a light or a dark screen, a narrow one, and paper. Colours with a meaning are not here, but
// come from the palette.
#pragma once

#include "model/html/markup.h"

namespace queuescope::html {

constexpr Literal styleSheet = R"css(
:root { color-scheme: light dark; --paper: #fff; --ink: #1b2029; --faint: #5d6675; --rule: #e1e4ea; --band: #f4f5f8;
  --grey: #8d99ab; --problem: #b34300; --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #16191f; --ink: #e3e6eb; --faint: #9aa3b1; --rule: #2f343e; --band: #20242c; --problem: #ff8a50 }
}
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact }
html { font: 15px/1.5 system-ui, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif }
body { max-width: 66rem; margin: 0 auto; padding: 2.4rem 2rem; background: var(--paper); color: var(--ink) }
body.wide { max-width: 110rem }
h1, h2, h3, p, dd, li, figcaption { overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.2; font-weight: 650 }
h2 { margin: 0; padding-top: .9rem; border-top: 2px solid var(--ink); font-size: 1.25rem; font-weight: 650 }
h3, figcaption { margin: 0 0 .35rem; font-size: .95rem; font-weight: 650 }
p { margin: .3rem 0 }
small, .note, .subtitle, .blank, dt, footer { color: var(--faint); font-weight: 400 }
small, .note, footer { font-size: .82rem }
h3 small { margin-left: .4em; font-size: inherit }
footer { margin-top: 3rem }
header { margin-bottom: 1.2rem }
nav { display: flex; flex-wrap: wrap; gap: .1rem 1.1rem; margin: .8rem 0; font-size: .87rem }
nav a { color: var(--faint); text-decoration: none }
nav a:hover, nav a:focus { color: var(--ink); text-decoration: underline }

article { margin-bottom: 2.6rem }
section, figure { margin: 1.1rem 0 0 }
h2 + section { margin-top: .5rem }
.kernel h2 { border-top: 1px solid var(--rule); font: 650 1.1rem/1.5 var(--mono) }
.headline { font-size: 1.1rem; font-weight: 600; line-height: 1.35 }
#verdict .headline { font-size: 1.4rem }
#advice section:has(h3) { padding: .1rem 0 .1rem .9rem; border-left: 3px solid var(--rule) }
#advice h3 small { color: var(--ink) }
#advice p:nth-of-type(3) { color: var(--faint); font: .82rem/1.5 var(--mono) }
article > :is(section, figure) + .prose:not(:has(h3)) { color: var(--faint); font-size: .82rem }
p.problem { padding: .45rem .8rem; border-left: 3px solid var(--problem); background: var(--band) }
p.problem + p.problem { margin-top: -.3rem; padding-top: 0 }
.problem dt, .wasteful { color: var(--problem); font-weight: 600 }
.code { font: .82rem/1.45 var(--mono); white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4 }
.command { margin-top: .6rem; padding: .45rem .8rem; border-radius: 4px; background: var(--band) }

dl, dd { margin: 0 }
dl { display: grid; grid-template-columns: fit-content(45%) 1fr; gap: .15rem 1.2rem; font-size: .87rem }
dl div { display: contents }
dd small { margin-left: .5em }
.figures dl { display: flex; flex-wrap: wrap; gap: .6rem 2.6rem }
.figures dl div { display: block }
.figures dd { font-size: 1.25rem; font-weight: 600 }
.figures small { display: block; margin: 0 }
@media (min-width: 56rem), print {
  .kernel:has(.evidence) { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 3fr); column-gap: 2rem }
  .kernel > * { grid-column: 1 / -1 }
  .kernel > .evidence { grid-column: 1 }
  .kernel > .properties { grid-column: 2 }
  .kernel > .properties dl { grid-template-columns: fit-content(60%) 1fr }
}

.scrolls { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-size: .87rem; font-variant-numeric: tabular-nums }
th, td { padding: .22rem .55rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline }
th { color: var(--faint); font-size: .8rem; font-weight: 600; vertical-align: bottom }
th small { display: block; font-size: .9em; font-style: italic }
td { white-space: nowrap }
td.long { min-width: 13em; white-space: normal; overflow-wrap: anywhere }
td.code { white-space: pre-wrap }
.evidence td:not(.number) { min-width: 0; white-space: normal; overflow-wrap: normal }
:is(th, td):first-child { padding-left: 0 }
.number { text-align: right }
td.number:has(.bar) { width: 11.5em; min-width: 11.5em }
.number + :not(.number) { padding-left: 1.3rem }
.strong { font-weight: 650 }
.swatch { display: inline-block; width: .72em; height: .72em; margin-right: .5em; border-radius: 2px }
.bar { display: flex; float: left; width: 5.2em; height: .7em; margin-top: .42em }
.bar i { background: var(--grey) }
.bar i:only-child { min-width: 1px }
.budget .bar { float: none; width: 100%; height: 1.7rem; margin: .4rem 0; gap: 1px; border-radius: 4px; overflow: hidden }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.1rem; margin: .5rem 0 0; padding: 0; list-style: none; font-size: .82rem }

.listing { min-width: 46rem; border-bottom: 1px solid var(--rule); font-size: .82rem }
.listing td { padding-block: 0; border: 0 }
.listing td:first-child { width: 1%; color: var(--faint) }
.listing .code { width: 100% }
.listing :is(th, td):nth-child(2) { padding-left: .8rem }
.listing .code small { float: right; margin-left: 1em; font: italic .95em/1.5 system-ui, sans-serif }
.listing .hot { background: var(--band) }
.listing .hot .number { font-weight: 650 }
.listing .inactive { opacity: .45 }
.listing .gap { break-after: avoid }
.listing .gap td { padding: .3rem 0 .1rem .4rem; border-top: 1px dotted var(--rule); font-size: .9em; font-style: italic }

svg { display: block; width: 100%; min-width: 40rem; font-size: 11px }
svg path { shape-rendering: crispEdges }
text { fill: var(--ink) }
text.faint { fill: var(--faint) }
.on-dark { fill: #fff }
.on-light { fill: #14181f }
.middle { text-anchor: middle }
.end { text-anchor: end }
.halo { paint-order: stroke; stroke: var(--paper); stroke-width: 3px; stroke-linejoin: round }
.grid, .frame { fill: none; stroke: var(--rule) }
.band { fill: var(--band) }
.roof { stroke: var(--faint); stroke-dasharray: 6 4 }
.roof.dotted, .headroom { stroke-dasharray: 2 3 }
.roof.main { stroke: var(--ink); stroke-width: 1.6; stroke-dasharray: none }
.headroom { stroke-width: 1.5 }
.dot { stroke: var(--paper) }

@media screen and (max-width: 40rem) {
  body { padding: 1.2rem 1rem }
  #verdict .headline { font-size: 1.2rem }
  td .bar { display: none }
  td.number:has(.bar) { width: auto; min-width: 0 }
}
@page { margin: 15mm 14mm }
@page wide { size: landscape }
@media print {
  html { font-size: 11px }
  body, body.wide { max-width: none; padding: 0 }
  nav { display: none }
  .scrolls { overflow: visible }
  svg, .listing { min-width: 0 }
  table { zoom: min(1, calc(120 / var(--letters, 1))) }
  body.wide { page: wide }
  .wide table { zoom: min(1, calc(165 / var(--letters, 1))) }
  article { margin-bottom: 1.8rem }
  h2, h3, thead, .kernel > h2 + .prose { break-after: avoid }
  tr, figure, .legend, section:not(.source) { break-inside: avoid }
  .legend, .note { break-before: avoid }
}
)css";

} // namespace queuescope::html
