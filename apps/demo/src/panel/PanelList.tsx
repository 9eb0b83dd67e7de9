import { useCallback, useRef, useState, type ReactElement } from 'react'
import { Virtualizer } from 'virtua'

/** How many rows past the screen are made ready. */
const SPARE_ROWS = 8

interface PanelListProps<Row> {
  className: string
  label: string
  rows: readonly Row[]
  /** A guess, in pixels. */
  rowHeight: number
  whenEmpty: string
  children(row: Row): ReactElement
}

/** A list that scrolls with the rest of the panel. Only the rows near the screen are in the page. */
export function PanelList<Row>(props: PanelListProps<Row>): ReactElement {
  const { className, label, rows, rowHeight, whenEmpty, children } = props
  const panel = useRef<HTMLElement>(null)
  const [above, setAbove] = useState<number>()
  const measure = useCallback((list: HTMLElement) => {
    const parent = (panel.current = list.parentElement as HTMLElement)
    const observer = new ResizeObserver(() => setAbove(list.offsetTop - parent.offsetTop))
    observer.observe(list)
    return () => observer.disconnect()
  }, [])

  return (
    <section ref={measure} className={`panel-list ${className}`} aria-label={label}>
      {rows.length === 0 && <p className="hint none">{whenEmpty}</p>}
      {above !== undefined && (
        <Virtualizer
          as="ul"
          item="li"
          data={rows}
          scrollRef={panel}
          startMargin={above}
          itemSize={rowHeight}
          bufferSize={SPARE_ROWS * rowHeight}
        >
          {children}
        </Virtualizer>
      )}
    </section>
  )
}
