import type { CatalogEntry, Category } from '@engine/catalog'
import type { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import type { Tube } from '@engine/topology'
import { identityLabel } from './identityLabel'
import { inspectionLabel } from './inspectionLabel'

/** The words of the controls. */
export const CONTROL_LABELS = {
  toolbar: 'Board controls',
  play: 'Go',
  stop: 'Stop',
  step: 'Step',
  stepBack: 'Step back',
  reset: 'Reset',
  clear: 'Clear',
  randomize: 'Randomise',
  undo: 'Undo',
  redo: 'Redo',
  fit: 'Fit',
  zoom: { in: 'Zoom in', out: 'Zoom out' },
  fullScreen: 'Full screen',
  follow: 'Follow',
  debug: 'Debug',
  speed: 'Speed',
  speedValue(speed: number): string {
    const digits = speed < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 }
    return speed === Infinity
      ? 'Max'
      : `${speed.toLocaleString('en-US', { notation: 'compact', ...digits })}/s`
  },
  interval: 'Interval',
  intervalUnit: 'ms',
  intervalMistake: 'Type the milliseconds between generations: 0 or more.',
  goToGeneration: 'Go to generation',
  goToSubmit: 'Jump',
  goToMistake: 'Type a whole number, such as 5000 or 1e9.',
  timeline: 'Timeline',
  jumping: 'Jumping',
  loading: 'Reading the pattern',
  tasks: { edit: 'Editing', copy: 'Copying', identify: 'Identifying', census: 'Counting objects' },
  cancel: 'Cancel',
  generation: 'Generation',
  population: 'Population',
  count: (count: number): string =>
    count > Number.MAX_SAFE_INTEGER ? count.toPrecision(4) : spell(count),
  pattern: 'Pattern',
  patternGroup: (category: Category): string => category.name,
  patternOption: (entry: CatalogEntry, category: Category): string =>
    `${entry.name} · ${category.name} · ${entry.width}×${entry.height}`,
  patternUnnamed: 'Pasted pattern',
  author: (author: string): string => `By ${author}`,
  colorMode: 'Colours',
  colorModes: { mono: 'Black and white', age: 'By age', change: 'Births and deaths' },
  /** The choices under a rule that colours its own states. */
  stateColorModes: { mono: 'By state', change: 'By state, on black' },
  state: 'State',
  stateName(state: number, name = ['dead', 'alive'][state] ?? `dying ${state - 1}`): string {
    return name === `state ${state}` ? `State ${state}` : `${state} · ${name}`
  },
  legend: 'Legend',
  legendKeys: {
    alive: 'Alive',
    dead: 'Dead',
    young: 'Newborn',
    mature: 'About 10 old',
    old: 'Over 100 old',
    birth: 'Born',
    survivor: 'Survived',
    death: 'Just died',
    empty: 'Empty',
    dying: 'Dying',
    crowded: 'Crowded',
  },
  cellSize: 'Cell size',
  cellSizeValue: (pixels: number): string =>
    pixels > 0.1
      ? `${pixels} px`
      : `1/${(1 / pixels).toLocaleString('en-US', { notation: 'compact' })} px`,
  edges: 'Edges',
  topologies: {
    torus: 'Wrap round',
    bounded: 'Dead border',
    infinite: 'Infinite',
    klein: 'Klein bottle',
    'cross-surface': 'Cross-surface',
    sphere: 'Sphere',
  },
  tube: ({ topology, columns, rows }: Tube): string =>
    `${topology === 'torus' ? 'Tube' : 'Strip'} ${columns ?? '∞'}×${rows ?? '∞'}`,
  rule: 'Rule',
  rulePreset: 'Preset',
  ruleCustom: 'Custom',
  ruleGroups: { life: 'Like Life', further: 'Other families' },
  tools: { draw: 'Draw', erase: 'Erase', select: 'Select', pan: 'Pan' },
  editActions: {
    copy: 'Copy',
    cut: 'Cut',
    paste: 'Paste',
    'rotate-right': 'Rotate right',
    'rotate-left': 'Rotate left',
    'flip-horizontal': 'Flip horizontally',
    'flip-vertical': 'Flip vertically',
    retreat: 'One generation earlier',
    advance: 'One generation later',
    delete: 'Delete selection',
    randomize: 'Fill at random',
  },
  inspectionHint: 'Click a cell to inspect it.',
  inspection: inspectionLabel,
  identify: 'Identify',
  identity: identityLabel,
  census: 'Census',
  censusObject: 'Object',
  censusCount: 'Count',
  censusUnsettled: 'Not settled yet',
  censusEmpty: 'Nothing to count',
  analysisRefused: ({ message }: LifeError): string => message,
  analysisOfWolfram: 'A Wolfram rule only adds rows, so it has no objects to identify or count.',
  working: 'Working…',
  analysed: (generation: number, selection: boolean): string =>
    `${selection ? 'The selection' : 'The board'} at generation ${spell(generation)}`,
  checkboxGrid: 'Game of Life cells',
  checkbox: (row: number, column: number): string => `Row ${row}, column ${column}`,
  checkboxGridTooLarge: (side: number): string =>
    `Checkboxes need a finite board of at most ${side}×${side} cells.`,
}
