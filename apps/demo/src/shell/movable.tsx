import {
  CellSizeSelect,
  ColorModeSelect,
  DebugToggle,
  EdgesSelect,
  FollowToggle,
  IntervalInput,
  Legend,
  RandomizeButton,
  ResetButton,
  SpeedSlider,
  StepBackButton,
  Timeline,
} from 'lifeboard'
import { Bug, Crosshair, Dices, RotateCcw, StepBack } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { PHONE_WIDTH, useWindowWidth } from './useWindowWidth'
import { ViewSelect } from './ViewSelect'

const TOPOLOGIES = ['torus', 'bounded', 'infinite', 'klein', 'cross-surface', 'sphere'] as const

/** A button's icon, with words that only the panel shows. */
const face = (icon: ReactNode, words: string): ReactNode => (
  <>
    {icon}
    <span className="words">{words}</span>
  </>
)

/** Controls that stand in a bar from some width of the window up, and in the panel below it. */
const MOVABLE = {
  speed: { from: 880, control: <SpeedSlider className="speed" /> },
  interval: { from: 880, control: <IntervalInput className="interval" /> },
  colours: { from: 1060, control: <ColorModeSelect className="colours" /> },
  cellSize: { from: 1260, control: <CellSizeSelect /> },
  edges: { from: 1260, control: <EdgesSelect className="edges" topologies={TOPOLOGIES} /> },
  view: { from: 1260, control: <ViewSelect /> },
  timeline: { from: 880, control: <Timeline className="timeline" data-tip="Timeline" /> },
  reset: {
    from: PHONE_WIDTH,
    control: (
      <ResetButton data-tip="Reset to the start of the run">
        {face(<RotateCcw />, 'Reset')}
      </ResetButton>
    ),
  },
  stepBack: {
    from: PHONE_WIDTH,
    control: (
      <StepBackButton data-tip="Step back" data-keys=",">
        {face(<StepBack />, 'Step back')}
      </StepBackButton>
    ),
  },
  follow: {
    from: PHONE_WIDTH,
    control: (
      <FollowToggle data-tip="Follow a moving pattern">
        {face(<Crosshair />, 'Follow')}
      </FollowToggle>
    ),
  },
  randomize: {
    from: PHONE_WIDTH,
    control: <RandomizeButton data-tip="Randomise">{face(<Dices />, 'Randomise')}</RandomizeButton>,
  },
  debug: {
    from: PHONE_WIDTH,
    control: (
      <DebugToggle data-tip="Debug: click a cell to see its fate">
        {face(<Bug />, 'Debug')}
      </DebugToggle>
    ),
  },
  legend: { from: 1060, control: <Legend /> },
}

type Name = keyof typeof MOVABLE

/** A control in its bar, if the window has room for it. */
export function IfRoom({ name }: { name: Name }): ReactNode {
  const { from, control } = MOVABLE[name]
  return useWindowWidth() >= from && control
}

function IfNoRoom({ name }: { name: Name }): ReactNode {
  const { from, control } = MOVABLE[name]
  return useWindowWidth() < from && control
}

/** The controls that the bars have no room for. */
export function Overflow(): ReactElement {
  return (
    <div className="overflow pairs">
      {(Object.keys(MOVABLE) as Name[]).map((name) => (
        <IfNoRoom key={name} name={name} />
      ))}
    </div>
  )
}
