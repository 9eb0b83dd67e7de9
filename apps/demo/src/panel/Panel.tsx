import { useBoard } from 'lifeboard'
import { ChartLine, FolderOpen, LayoutGrid, SlidersHorizontal, X } from 'lucide-react'
import type { KeyboardEvent, ReactElement, ReactNode } from 'react'
import { isTyping } from '../shell/acceptPatterns'
import { Button } from '../shell/Button'
import { Messages } from '../shell/Messages'
import { closePanel, setUi, useUi, type Section } from '../ui'
import { Analyse } from './Analyse'
import { Files } from './Files'
import { Library } from './Library'
import { Settings } from './Settings'

const SECTIONS: Record<Section, { icon: ReactNode; content: ReactNode }> = {
  Library: { icon: <LayoutGrid />, content: <Library /> },
  Settings: { icon: <SlidersHorizontal />, content: <Settings /> },
  Analyse: { icon: <ChartLine />, content: <Analyse /> },
  Files: { icon: <FolderOpen />, content: <Files /> },
}

/** A button for each section: a rail beside the board, or on a phone a row in the panel. */
export function SectionButtons(): ReactElement {
  const open = useUi((ui) => ui.section)
  const hunting = useUi((ui) => ui.hunting)
  const closeOnEscape = useCloseOnEscape()
  return (
    <nav aria-label="Panels" onKeyDown={open ? closeOnEscape : undefined}>
      {(Object.keys(SECTIONS) as Section[]).map((section) => (
        <Button
          key={section}
          aria-expanded={section === open}
          data-hunting={hunting && section === 'Analyse'}
          action={() => setUi({ section: section === open ? null : section })}
        >
          {SECTIONS[section].icon}
          {section}
        </Button>
      ))}
      <Button
        className="help"
        aria-haspopup="dialog"
        data-tip="Shortcuts and rules"
        action={() => setUi({ showingShortcuts: true })}
      >
        ?
      </Button>
    </nav>
  )
}

/** A paste that waits to be placed has the first claim on Escape. */
function useCloseOnEscape(): (event: KeyboardEvent) => void {
  const board = useBoard()
  return (event) => {
    if (event.key !== 'Escape' || isTyping(event.nativeEvent) || board.getState().pasting) return
    event.preventDefault()
    closePanel()
  }
}

/** The side panel, which floats over the board. If it covers that, it holds its own buttons, and the messages. */
export function Panel({ coversBoard }: { coversBoard: boolean }): ReactNode {
  const section = useUi((ui) => ui.section)
  const closeOnEscape = useCloseOnEscape()
  if (!section) return null
  return (
    <section className="panel card" aria-label={`${section} panel`} onKeyDown={closeOnEscape}>
      <div className="title">
        <h2>{section}</h2>
        {coversBoard && <SectionButtons />}
        <Button className="quiet close" aria-label="Close the panel" action={closePanel}>
          <X />
        </Button>
      </div>
      <div className="panel-body" key={section}>
        {SECTIONS[section].content}
      </div>
      {coversBoard && <Messages />}
    </section>
  )
}
