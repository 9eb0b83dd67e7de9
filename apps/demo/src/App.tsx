import { LifeProvider, useCreateBoard, type Board, type Labels } from 'lifeboard'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { emitEdit } from './edits'
import { Intake } from './intake/intake'
import { Opener } from './keep/opener'
import { openingScene } from './openingScene'
import { preferSpeed, usePreferences } from './preferences'
import { Services } from './services'
import { acceptPatterns } from './shell/acceptPatterns'
import { ChoiceDialog } from './shell/ChoiceDialog'
import { Header } from './shell/Header'
import { useIsPhone } from './shell/layout'
import { ShortcutsDialog } from './shell/ShortcutsDialog'
import { Stage } from './shell/Stage'
import { StatusBar } from './shell/StatusBar'
import { Tooltip } from './shell/Tooltip'
import { announce, useUi } from './ui'

const CELL_SIZE = 10
/** Room for the bars around the board, which has not been measured yet. */
const BARS = { desktop: { width: 80, height: 120 }, phone: { width: 0, height: 160 } }
/** The pixels of the board that each of these covers. */
const COVERED = { dock: 68, dockAndStatePicker: 128, panel: 372 }

const LABELS: Labels = {
  // The library tells programmers how to give it a rule file.
  notice: ({ message }) =>
    message.replace(/give the text of its \.rule file.*/, 'open its .rule file next.'),
}

/** The board, whose copying is confirmed whichever button or key asks for it. */
const confirming = (board: Board): Board => ({
  ...board,
  async copy() {
    const cells = board.getPattern(board.getState().selection ?? undefined)
    const [{ population }] = await Promise.all([cells, board.copy()])
    announce(population > 0 ? 'Copied.' : 'There is nothing to copy.')
  },
})

export function App(): ReactElement {
  const { theme, colorblind, stopWhen, speed } = usePreferences()
  const phone = useIsPhone()
  const panelOpen = useUi((ui) => ui.section !== null)
  const ruleFiles = useUi((ui) => ui.ruleFiles)
  const [hasStatePicker, setHasStatePicker] = useState(false)
  const [pattern] = useState(() => {
    const { width, height } = BARS[phone ? 'phone' : 'desktop']
    return openingScene((innerWidth - width) / CELL_SIZE, (innerHeight - height) / CELL_SIZE)
  })
  const board = useCreateBoard({
    pattern,
    topology: 'torus',
    keepGrid: true,
    ruleFiles,
    history: true,
    stopWhen,
    defaultRunning: true,
    speed: speed === 'max' ? Infinity : speed,
    onSpeedChange: preferSpeed,
    colorMode: 'age',
    onEdit: emitEdit,
    palette: colorblind ? 'colorblind' : 'default',
    viewPadding: {
      bottom: hasStatePicker ? COVERED.dockAndStatePicker : COVERED.dock,
      right: panelOpen && !phone ? COVERED.panel : 0,
    },
  })
  const [services] = useState(() => {
    const opener = new Opener(board)
    return { opener, intake: new Intake(board, opener) }
  })
  const { opener, intake } = services

  useEffect(() => opener.start(), [opener])
  useEffect(() => acceptPatterns(board, intake), [board, intake])
  useEffect(() => board.subscribe(({ states }) => setHasStatePicker(states > 2)), [board])
  useEffect(() => {
    document.documentElement.dataset.theme = theme
  }, [theme])

  return (
    <LifeProvider board={useMemo(() => confirming(board), [board])} labels={LABELS}>
      <Services value={services}>
        <Header />
        <Stage />
        <StatusBar />
        <ShortcutsDialog />
        <ChoiceDialog />
        <Tooltip />
      </Services>
    </LifeProvider>
  )
}
