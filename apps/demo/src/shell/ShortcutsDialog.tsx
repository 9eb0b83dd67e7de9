import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { setUi, useUi } from '../ui'
import { Button } from './Button'
import { Rules } from './Caption'
import { Keys } from './Keys'
import { SHORTCUTS } from './shortcuts'
import { useModal } from './useModal'

const close = (): void => setUi({ showingShortcuts: false })

export function ShortcutsDialog(): ReactElement {
  const showing = useUi((ui) => ui.showingShortcuts)
  const dialog = useModal(showing)

  return (
    <dialog ref={dialog} className="card" aria-label="Shortcuts" closedby="any" onClose={close}>
      <div className="title">
        <h2>Shortcuts</h2>
        <Button className="quiet" aria-label="Close the shortcuts" action={close}>
          <X />
        </Button>
      </div>
      {showing && (
        <div className="shortcuts">
          {Object.entries(SHORTCUTS).map(([group, shortcuts]) => (
            <section key={group}>
              <h3>{group}</h3>
              <dl>
                {shortcuts.map(([action, ...alternatives]) => (
                  <div key={action}>
                    <dt>{action}</dt>
                    <dd>
                      {alternatives.map((keys) => (
                        <Keys key={keys} keys={keys} />
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
          <section>
            <h3>The rules of Life</h3>
            <Rules />
          </section>
        </div>
      )}
    </dialog>
  )
}
