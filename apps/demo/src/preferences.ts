import { create } from 'zustand'

interface Preferences {
  theme: 'system' | 'light' | 'dark'
  colorblind: boolean
  welcomed: boolean
}

const KEY = 'lifeboard.preferences.1'

function read(): Preferences {
  let stored: Partial<Preferences> = {}
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? '{}') ?? {}
  } catch {
    // Blocked or damaged storage leaves the defaults.
  }
  return {
    theme: stored.theme === 'light' || stored.theme === 'dark' ? stored.theme : 'system',
    colorblind: stored.colorblind === true,
    welcomed: stored.welcomed === true,
  }
}

/** Choices that belong to the user, and not to any board. */
export const usePreferences = create(read)

export function prefer(changes: Partial<Preferences>): void {
  usePreferences.setState(changes)
  try {
    localStorage.setItem(KEY, JSON.stringify(usePreferences.getState()))
  } catch {
    // The choice still holds for this visit.
  }
}
