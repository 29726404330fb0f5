export interface Mode {
  /** Each text is followed by its id. */
  showsIDs: boolean;
  /** Each text is replaced by its key. */
  showsKeys: boolean;
}

/** The translation mode that an address asks for, in the hosted locator as in the portal. */
export function askedMode(search: string): Mode | undefined {
  const query = new URLSearchParams(search);
  const isSet = (name: string): boolean => query.get(name) === 'true';
  const mode = { showsIDs: isSet('adminModeIDs'), showsKeys: isSet('adminModeShowKeys') };
  return isSet('adminMode') || mode.showsIDs || mode.showsKeys ? mode : undefined;
}
