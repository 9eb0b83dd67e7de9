import { useContext, useEffect, useState, type CSSProperties, type ReactElement } from 'react'
import { createStore, useStore } from 'zustand'
import { insidesOf } from '../board/createBoard'
import { createStages } from '../render/script/stages'
import { openingCommentary, playScripts } from '../scriptPlayer/playScripts'
import type { Commentary } from '../scriptPlayer/playback'
import { useBoard } from './hooks'
import { CellLayer } from './layer/CellLayer'
import { contrastTo, ScriptAnnotation } from './layer/ScriptAnnotation'
import { DrawnContext } from './drawn'

const CAPTION: CSSProperties = {
  position: 'absolute',
  margin: '12px auto',
  boxSizing: 'border-box',
  width: 'fit-content',
  maxWidth: 'calc(100% - 24px)',
  padding: '6px 14px',
  borderRadius: 'var(--life-radius, 8px)',
  font: '600 18px/1.3 var(--life-font, system-ui, sans-serif)',
  textAlign: 'center',
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
  pointerEvents: 'none',
  background: 'rgb(0 0 0 / 0.8)',
}

/** The props of `<PatternScript>`. */
export interface PatternScriptProps {
  /** Shows a script's colours in spite of the page's variables and `colorMode`, while the user has chosen no other mode. */
  overrideColors?: boolean
}

/**
 * Inside a `<LifeBoard>`, plays the LifeViewer script in the pattern's comments: its speed, loop,
 * camera, colours, captions, annotations and pasted cells. Whatever it cannot play is named in a warning.
 */
export function PatternScript({ overrideColors = false }: PatternScriptProps): ReactElement {
  const { annotations, caption, captionColor = 'white' } = useCommentary(overrideColors)
  const { top = 0, right = 0, left = 0 } = insidesOf(useBoard()).host.options.viewPadding ?? {}
  return (
    <>
      {annotations.length > 0 && (
        <CellLayer>
          {annotations.map((annotation, index) => (
            <ScriptAnnotation key={index} annotation={annotation} />
          ))}
        </CellLayer>
      )}
      {caption && (
        <span
          data-caption
          style={{
            ...CAPTION,
            top,
            right,
            left,
            color: captionColor,
            backgroundColor: contrastTo(captionColor, 0.8),
          }}
        >
          {caption}
        </span>
      )}
    </>
  )
}

function useCommentary(overrideColors: boolean): Commentary {
  const insides = insidesOf(useBoard())
  const drawn = useContext(DrawnContext)
  if (!drawn) throw new Error('A <PatternScript> must be inside a <LifeBoard>.')
  const [shown] = useState(() => createStore(() => openingCommentary(insides)))
  useEffect(() => {
    let latest = shown.getState()
    // An annotation that moves with the camera must wait until the canvas has, or it would tremble.
    const show = (): void => {
      const { camera } = drawn.getState()
      if (!camera || camera === insides.store.getState().camera) shown.setState(latest, true)
    }
    const stopShowing = drawn.subscribe(show)
    const setScenery = createStages(insides, overrideColors, (stage) => drawn.setState({ stage }))
    const stopPlaying = playScripts(insides, (commentary) => {
      latest = commentary
      setScenery(commentary.scenery)
      show()
    })
    return () => {
      stopPlaying()
      stopShowing()
    }
  }, [insides, drawn, shown, overrideColors])
  return useStore(shown)
}
