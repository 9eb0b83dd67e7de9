import { useBoard, useBoardState, type PatternFormat } from 'lifeboard'
import { Code, Download, Film, FolderOpen, Image, PenTool } from 'lucide-react'
import type { ReactElement } from 'react'
import { copyText, downloadPattern, FORMATS } from '../exports/deliver'
import { exportPicture } from '../exports/exportPicture'
import { reactSnippet } from '../exports/snippet'
import { Button } from '../shell/Button'
import { chooseFile } from '../shell/FileInput'
import { ShareButton } from '../shell/ShareButton'
import { PHONE_WIDTH, useWindowWidth } from '../shell/useWindowWidth'
import { useUi } from '../ui'
import { SavedBoards } from './SavedBoards'

const PICTURES = [
  ['png', Image],
  ['svg', PenTool],
  ['gif', Film],
] as const

export function Files(): ReactElement {
  const board = useBoard()
  const phone = useWindowWidth() < PHONE_WIDTH
  const selected = useBoardState((state) => state.selection !== null)
  const busy = useUi((ui) => ui.job !== null)
  return (
    <>
      <div className="spread">
        <Button action={chooseFile}>
          <FolderOpen /> Open file
        </Button>
        {phone && <ShareButton />}
      </div>
      <p className="hint">You can also drop a file, or paste a pattern, anywhere on the page.</p>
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
        <Button action={async () => copyText(await reactSnippet(board), 'Snippet copied.')}>
          <Code /> Copy as React
        </Button>
      </div>
      <SavedBoards />
    </>
  )
}
