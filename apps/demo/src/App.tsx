import { LifeProvider, useCreateBoard } from 'lifeboard'
import { useEffect, useState, type ReactElement } from 'react'
import { emitEdit } from './edits'
import { Keeper, KeeperContext } from './keep/keeper'
import { openingScene } from './openingScene'
import { recordPopulation } from './panel/population'
import { usePreferences } from './preferences'
import { acceptPatterns } from './shell/acceptPatterns'
import { Header } from './shell/Header'
import { ShortcutsDialog } from './shell/ShortcutsDialog'
import { Stage } from './shell/Stage'
import { StatusBar } from './shell/StatusBar'
import { Tooltip } from './shell/Tooltip'

const CELL_SIZE = 10
/** Room for the bars around the board, which has not been measured yet. */
const BARS = { width: 80, height: 120 }

export function App(): ReactElement {
  const { theme, colorblind } = usePreferences()
  const [pattern] = useState(() =>
    openingScene((innerWidth - BARS.width) / CELL_SIZE, (innerHeight - BARS.height) / CELL_SIZE),
  )
  const board = useCreateBoard({
    pattern,
    topology: 'torus',
    history: true,
    stopWhen: 'still',
    defaultRunning: true,
    defaultSpeed: 20,
    colorMode: 'age',
    onEdit: emitEdit,
    palette: colorblind ? 'colorblind' : 'default',
  })
  const [keeper] = useState(() => new Keeper(board))

  useEffect(() => keeper.start(), [keeper])
  useEffect(() => recordPopulation(board), [board])
  useEffect(() => acceptPatterns(board), [board])
  useEffect(() => {
    document.documentElement.dataset.theme = theme
  }, [theme])

  return (
    <LifeProvider board={board}>
      <KeeperContext value={keeper}>
        <Header />
        <Stage />
        <StatusBar />
        <ShortcutsDialog />
        <Tooltip />
      </KeeperContext>
    </LifeProvider>
  )
}
