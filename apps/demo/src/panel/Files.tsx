import { useBoard, useBoardState, type PatternFormat } from 'lifeboard'
import { ClipboardPaste, Code, Download, Film, FolderOpen, Image, PenTool } from 'lucide-react'
import type { ReactElement } from 'react'
import { copyText } from '../exports/copyText'
import { downloadPattern, FORMATS } from '../exports/deliver'
import { exportPicture } from '../exports/exportPicture'
import { reactSnippet } from '../exports/snippet'
import { useIntake, useOpener } from '../services'
import { Button } from '../shell/Button'
import { chooseFile } from '../shell/FileInput'
import { ShareButton } from '../shell/ShareButton'
import { useIsPhone } from '../shell/layout'
import { setUi, useUi } from '../ui'
import { SavedBoards } from './SavedBoards'

const PICTURES = [
  ['png', Image],
  ['svg', PenTool],
  ['gif', Film],
] as const

export function Files(): ReactElement {
  const board = useBoard()
  const phone = useIsPhone()
  const [opener, intake] = [useOpener(), useIntake()]
  const selected = useBoardState((state) => state.selection !== null)
  const busy = useUi((ui) => ui.job !== null)

  async function paste(): Promise<void> {
    const text = await Promise.resolve(navigator.clipboard?.readText()).catch(() => {})
    if (text !== undefined) return intake.take('paste', [text]).catch(board.report)
    opener.uncover()
    const problem =
      'The browser would not let this page read the clipboard. Paste the pattern here.'
    setUi({ message: { kind: 'problem', text: problem, takesPaste: true } })
  }

  return (
    <>
      <div className="pairs">
        <Button action={chooseFile}>
          <FolderOpen /> Open file
        </Button>
        <Button action={paste}>
          <ClipboardPaste /> Paste a pattern
        </Button>
        {phone && <ShareButton />}
      </div>
      {!phone && (
        <p className="hint">
          You can also drop or paste a pattern, a share link, a .rule file, a zip or an image
          anywhere on the page.
        </p>
      )}
      <h3>Download the board</h3>
      <div className="pairs">
        {(Object.keys(FORMATS) as PatternFormat[]).map((format) => (
          <Button key={format} action={() => downloadPattern(board, format)}>
            <Download /> {FORMATS[format].label}
          </Button>
        ))}
      </div>
      <h3>Export the {selected ? 'selection' : 'pattern'}</h3>
      <div className="pairs">
        {PICTURES.map(([format, Icon]) => (
          <Button key={format} disabled={busy} action={() => exportPicture(board, format)}>
            <Icon /> {format.toUpperCase()}
          </Button>
        ))}
        <Button action={() => copyText(reactSnippet(board), 'Snippet copied.')}>
          <Code /> Copy as React
        </Button>
      </div>
      <SavedBoards />
    </>
  )
}
