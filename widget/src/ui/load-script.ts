const loading = new Map<string, Promise<void>>();

/** Adds an outside service's script to the page, once. A failed one is tried again on the next call. */
export function loadScript(url: string): Promise<void> {
  const loaded =
    loading.get(url) ??
    new Promise<void>((resolve, reject) => {
      const script = document.createElement('script');
      script.src = url;
      script.onload = () => resolve();
      script.onerror = () => {
        loading.delete(url);
        script.remove();
        reject(new Error(`Could not load ${url}`));
      };
      document.head.append(script);
    });
  loading.set(url, loaded);
  return loaded;
}
