import type { ReactNode } from 'react';
import type { Tone } from '../StatusBadge.tsx';

export interface Position {
  lat: number;
  lng: number;
}

export interface MapPoint extends Position {
  id: number | string;
  /** Default: the brand's colour. */
  tone?: Tone;
  /** Makes it a cluster that the server formed, which a click zooms in on. */
  count?: number;
  /** In pixels, for a point that stands for an amount. */
  radius?: number;
}

export interface MapView {
  west: number;
  south: number;
  east: number;
  north: number;
  zoom: number;
}

export interface PointsMapProps<Point extends MapPoint> {
  label: string;
  height?: number | string;
  points: Point[];
  /** Points that are close together stay apart. */
  unclustered?: boolean;
  /** The card for a clicked point. */
  renderPoint?(point: Point): ReactNode;
  /** The map frames its points at the start, and again when this changes. Default: whenever the points do. */
  frameKey?: string;
  onViewChange?(view: MapView): void;
}

export interface PinMapProps {
  label: string;
  height?: number | string;
  value: Position | null;
  /** Without it, the pin cannot be moved. */
  onChange?(position: Position): void;
}
