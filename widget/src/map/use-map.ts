import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useWidget } from '../widget.ts';
import { overviewEngine, streetsEngine } from './engines.ts';
import type { Camera } from './geometry.ts';
import { cameraOf, type Engine, type GlMap, listen } from './gl-map.ts';
import { openMap } from './open-map.ts';

const EUROPE: Camera = { center: [13.4, 52.5], zoom: 3 };

interface Opened {
  map?: GlMap;
  failed?: boolean;
}

type Parent = RefObject<HTMLElement | null>;

/** Whether the element has come near the screen. It never has under `display: none`. */
function useSeen(element: Parent): boolean {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
      { rootMargin: '200px' },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return seen;
}

function useEngine(engine: Engine | undefined, parent: Parent, camera: RefObject<Camera>): Opened {
  const { widget, t, language } = useWidget();
  const [opened, setOpened] = useState<Opened & { life?: AbortSignal }>({});
  const wanted = engine !== undefined;

  useEffect(() => {
    if (!engine || !parent.current) return;
    const life = new AbortController();
    const setting = { parent: parent.current, camera: camera.current, embedded: !widget.options.hosted, t };
    openMap(engine, setting, life.signal).then(
      (map) => setOpened({ map, life: life.signal }),
      (error: unknown) => {
        if (life.signal.aborted) return;
        life.abort();
        console.warn('dealer-locator: no map:', error);
        setOpened({ failed: true });
      },
    );
    return () => {
      life.abort();
      setOpened({});
    };
  }, [wanted, language]);
  return wanted && !opened.life?.aborted ? opened : {};
}

/** The overview, or the street map once it is allowed and has loaded. The camera carries over between them. */
export function useMap(parent: Parent): Opened & { streetsFailed?: boolean } {
  const { locator, language, consent } = useWidget();
  const camera = useRef(EUROPE);
  const overview = useEngine(useSeen(parent) ? overviewEngine(language) : undefined, parent, camera);
  const allowed = overview.map && consent.maps && locator.streets;
  const streets = useEngine(allowed ? streetsEngine(allowed, language) : undefined, parent, camera);
  const map = streets.map ?? overview.map;

  useLayoutEffect(() => {
    if (!map) return;
    const layer = map.getContainer();
    map.jumpTo(camera.current);
    layer.dataset.shown = streets.map ? 'streets' : 'overview';
    const stop = listen(map, ['move'], () => {
      camera.current = cameraOf(map);
    });
    return () => {
      stop();
      delete layer.dataset.shown;
    };
  }, [map]);
  return { map, failed: overview.failed, streetsFailed: streets.failed };
}
