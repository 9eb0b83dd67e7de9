'use client'

export type {
  CensusEntry,
  Fate,
  FoundObject,
  Identity,
  Inspection,
  Outcome,
  Prospect,
  Settlement,
  Statistics,
} from '@engine/analysis'
export type { CatalogEntry, Category, CategoryId } from '@engine/catalog'
export {
  LifeError,
  type LifeErrorCode,
  type LifeWarning,
  type LifeWarningCode,
} from '@engine/errors'
export type { PatternFormat } from '@engine/formats'
export type {
  Cell,
  Pattern,
  SoupOptions,
  SoupSymmetry,
  SymmetricSoupOptions,
  Transform,
} from '@engine/pattern'
export type { CellStyle, SvgOptions } from '@engine/pictures'
export type { LatticeName as Lattice } from '@engine/topology'
export type { RuleOptions, WorldOptions } from '@engine/rules'
export type { Algorithm, TuningOptions } from '@engine/steppers'
export type { Grid, Point, Rect, Topology, Tube } from '@engine/topology'

export type { BackdropOptions } from './backdrop/settings'
export type { Board } from './board/board'
export type { PatternSource } from './board/core/document/source'
export { createBoard } from './board/createBoard'
export type {
  BoardOptions,
  CellClick,
  CellList,
  ColorMode,
  DrawingSymmetry,
  EditCause,
  Palette,
  StopWhen,
} from './board/core/options/options'
export type { BoardState, Camera, Span, StateInfo, Tool } from './board/core/store/state'
export type { RandomizeOptions } from './board/full/placing/refill'
export { NeighbourCounts, type NeighbourCountsProps } from './components/counts/NeighbourCounts'
export { useBoard, useBoardState, useCreateBoard } from './components/hooks'
export type { Labels } from './components/labels'
export { CellArrow, type CellArrowProps } from './components/layer/CellArrow'
export { CellLabel, type CellLabelProps } from './components/layer/CellLabel'
export { CellLayer } from './components/layer/CellLayer'
export { CellRegion, type CellRegionProps } from './components/layer/CellRegion'
export { LifeBackdrop, type LifeBackdropProps } from './components/LifeBackdrop'
export { LifeBoard, type LifeBoardProps } from './components/LifeBoard'
export { LifeCheckboxGrid } from './components/LifeCheckboxGrid'
export { LifeProvider, type LifeProviderProps } from './components/LifeProvider'
export { ObjectLabels, type ObjectLabelsProps } from './components/objects/ObjectLabels'
export { PatternPreview, type PatternPreviewProps } from './components/PatternPreview'
export { PatternScript, type PatternScriptProps } from './components/PatternScript'
export { LifePlayer, type LifePlayerProps } from './player/LifePlayer'
export { shortcutKey } from './input/shortcutKey'
export type { Look } from './render/renderer'

export { Analysis } from './controls/Analysis'
export { CellSizeSelect } from './controls/CellSizeSelect'
export { ClearButton } from './controls/ClearButton'
export { ColorModeSelect } from './controls/ColorModeSelect'
export { DebugToggle } from './controls/DebugToggle'
export { EdgesSelect } from './controls/EdgesSelect'
export { EditButton, type EditAction } from './controls/EditButton'
export { FitButton } from './controls/FitButton'
export { FollowToggle } from './controls/FollowToggle'
export { Forecast } from './controls/forecast/Forecast'
export { FullScreenButton, type FullScreenButtonProps } from './controls/FullScreenButton'
export { GoToGeneration } from './controls/GoToGeneration'
export { Inspector } from './controls/Inspector'
export { IntervalInput } from './controls/IntervalInput'
export { Legend } from './controls/Legend'
export { Measure } from './controls/Measure'
export { Notices } from './controls/Notices'
export { PatternInfo, type PatternInfoProps } from './controls/PatternInfo'
export { PatternLibrary, type PatternLibraryProps } from './controls/library/PatternLibrary'
export { PatternPicker } from './controls/PatternPicker'
export { PlayButton } from './controls/PlayButton'
export { PopulationChart } from './controls/chart/PopulationChart'
export { Progress } from './controls/Progress'
export { RandomizeButton, type RandomizeButtonProps } from './controls/RandomizeButton'
export { Readout } from './controls/Readout'
export { RedoButton } from './controls/RedoButton'
export { ResetButton } from './controls/ResetButton'
export type { RuleExample } from './controls/rule/ExampleOffer'
export { RuleEditor, type RuleEditorProps } from './controls/rule/RuleEditor'
export { RuleInput } from './controls/RuleInput'
export { SettleStatus } from './controls/SettleStatus'
export { SpeedSlider } from './controls/SpeedSlider'
export { StatePicker } from './controls/StatePicker'
export { StepBackButton } from './controls/StepBackButton'
export { StepButton } from './controls/StepButton'
export { SymmetrySelect } from './controls/SymmetrySelect'
export { Timeline } from './controls/Timeline'
export { ToolButton } from './controls/ToolButton'
export { Toolbar } from './controls/Toolbar'
export { UndoButton } from './controls/UndoButton'
export { useBoardKeys } from './controls/useBoardKeys'
export { ZoomButton, type ZoomButtonProps } from './controls/ZoomButton'
export type { ButtonProps, ControlProps } from './controls/parts'
