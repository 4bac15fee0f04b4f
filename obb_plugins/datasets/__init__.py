"""Registered datasets, their sampler, and transforms that keep the front."""

from obb_plugins.datasets.folder import BFQDataset, LabelledFolderDataset
from obb_plugins.datasets.public import FrontPointDOTADataset, FrontPointHRSCDataset
from obb_plugins.datasets.sampler import CachedImageSampler
from obb_plugins.datasets.transforms import LoadOrderedQuads, RandomColour, RandomView
