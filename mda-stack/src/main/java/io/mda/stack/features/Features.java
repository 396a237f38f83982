package io.mda.stack.features;

import io.mda.api.Algebra;
import io.mda.api.Associations;
import io.mda.api.Matrix;
import io.mda.api.Side;
import io.mda.api.Training;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The features of every cell of one training matrix. A row is put together when it is asked for. Inside, the entities that it describes are numbered afresh. */
public final class Features {
    /** Held-out pairs are less concentrated on the best-studied entities than the null model's odds are. */
    private static final double POPULARITY = 0.8;

    /** The features that depend on one entity alone, by disease and by miRNA. A row copies them whole. */
    private final float[][] ofDiseases;

    private final float[][] ofMirnas;
    private final Matrix.Cells[] ofCells;
    /** Most of a row. They are called directly, since a call through {@code Cells} costs more than their arithmetic. */
    private final Votes[] votes;

    private final int width;

    private final Matrix.Cells prior;

    /** The number here of each of the dataset's diseases and miRNAs; -1 for those that are not described. */
    private final int[] diseasePlaces;

    private final int[] mirnaPlaces;

    /** A feature with a value for each cell, by partner and entity of a side. */
    record OfCells(Side side, float[][] values) implements Matrix.Cells {
        @Override
        public double at(int disease, int mirna) {
            return side == Side.DISEASE ? values[mirna][disease] : values[disease][mirna];
        }
    }

    /** A feature with one value for each entity of a side. */
    record OfEntities(Side side, double[] values) implements Matrix.Cells {
        @Override
        public double at(int disease, int mirna) {
            return values[side == Side.DISEASE ? disease : mirna];
        }
    }

    /** Takes the dataset's numbers of the entities that the features describe, on each side. */
    Features(
            Associations known,
            Function<Side, int[]> described,
            List<Matrix.Cells> features,
            List<Votes> votes,
            Matrix.Cells prior) {
        this.diseasePlaces = PairsAmong.places(described.apply(Side.DISEASE), known.diseases());
        this.mirnaPlaces = PairsAmong.places(described.apply(Side.MIRNA), known.mirnas());
        this.ofDiseases = byEntity(features, Side.DISEASE, described.apply(Side.DISEASE).length);
        this.ofMirnas = byEntity(features, Side.MIRNA, described.apply(Side.MIRNA).length);
        this.width = features.size() + Votes.WIDTH * votes.size();
        this.ofCells = features.stream()
                .filter(feature -> !(feature instanceof OfEntities))
                .toArray(Matrix.Cells[]::new);
        this.votes = votes.toArray(Votes[]::new);
        this.prior = prior;
    }

    private static float[][] byEntity(List<Matrix.Cells> features, Side side, int size) {
        List<Matrix.Cells> own = features.stream()
                .filter(feature -> feature instanceof OfEntities of && of.side() == side)
                .toList();
        float[][] rows = new float[size][own.size()];
        for (int i = 0; i < size; i++) {
            for (int k = 0; k < own.size(); k++) {
                rows[i][k] = (float) own.get(k).at(i, i);
            }
        }
        return rows;
    }

    /** Describes the cells whose disease and miRNA both have a pair. */
    public static Features warm(Training training, FeatureInputs inputs) {
        PairsAmong links = PairsAmong.ofWarm(training.associations());
        NullModel model = new NullModel(links);
        double[] x = model.logStrengths(Side.DISEASE);
        double[] y = model.logStrengths(Side.MIRNA);
        List<Side> sides = List.of(Side.DISEASE, Side.MIRNA);
        List<List<View>> views = sides.stream()
                .map(side -> inputs.views(training, side, links.entities(side), links.entities(side)))
                .toList();
        Aspect[] aspects = new Aspect[2];
        Algebra algebra = training.algebra();
        algebra.forEach(2, s -> aspects[s] = new Aspect(algebra, new Margin(links, model, sides.get(s)), views.get(s)));
        List<Matrix.Cells> features = new ArrayList<>();
        features.add((d, m) -> x[d] + y[m]);
        features.addAll(Aspect.join(algebra, aspects[0], aspects[1]));
        features.addAll(inputs.scores(training, links));
        List<Votes> votes =
                Stream.of(aspects).flatMap(aspect -> aspect.votes.stream()).toList();
        return new Features(
                training.associations(), links::entities, features, votes, (d, m) -> POPULARITY * (x[d] + y[m]));
    }

    /** Describes the cells between some entities of a side, which have no pair, and the partners that have one. */
    public static Features cold(Training training, FeatureInputs inputs, Side side, int[] targets) {
        PairsAmong links = PairsAmong.ofWarm(training.associations());
        NullModel model = new NullModel(links);
        Margin margin = new Margin(links, model, side);
        Margin partners = new Margin(links, model, side.other());
        int[] voters = links.entities(side);
        List<View> views = new ArrayList<>(inputs.views(training, side, voters, targets));
        // The mean takes its scale from the voters, so that it does not depend on which targets are asked about.
        Level level = Level.of(View.mean(inputs.views(training, side, voters, voters), voters.length, voters.length));
        views.add(new View(Arrays.stream(View.mean(views, voters.length, targets.length))
                .map(level::apply)
                .toArray(float[][]::new)));
        List<Matrix.Cells> features = new ArrayList<>(partners.partnerDegrees());
        features.add(partners.degree());
        List<Votes> votes = Votes.ofEach(training.algebra(), margin, views, targets.length);
        votes.forEach(cast -> features.addAll(cast.neighbourhood()));
        return new Features(
                training.associations(),
                it -> it == side ? targets : links.entities(it),
                features,
                votes,
                partners.degree());
    }

    /** Returns the number of features. */
    public int width() {
        return width;
    }

    /** Returns a cell's features. */
    public float[] row(int datasetDisease, int datasetMirna) {
        int disease = diseasePlaces[datasetDisease];
        int mirna = mirnaPlaces[datasetMirna];
        float[] row = new float[width];
        for (int k = 0; k < ofCells.length; k++) {
            row[k] = (float) ofCells[k].at(disease, mirna);
        }
        int next = ofCells.length;
        for (Votes cast : votes) {
            cast.write(disease, mirna, row, next);
            next += Votes.WIDTH;
        }
        System.arraycopy(ofDiseases[disease], 0, row, next, ofDiseases[disease].length);
        System.arraycopy(ofMirnas[mirna], 0, row, row.length - ofMirnas[mirna].length, ofMirnas[mirna].length);
        return row;
    }

    /** Returns a cell's log-odds from popularity alone, up to a constant. The learners correct it. */
    public double prior(int disease, int mirna) {
        return prior.at(diseasePlaces[disease], mirnaPlaces[mirna]);
    }
}
