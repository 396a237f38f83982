package io.mda.data.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.mda.api.Dataset;
import io.mda.api.Period;
import io.mda.api.Report;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest extends Scratch {
    /** Loads two pairs, of which the first has this cell under this header. */
    private Dataset withCell(String header, String cell, String... options) {
        return load("disease\tmirna\t" + header + " / Acne\thsa-mir-21\t" + cell + " / Gout\thsa-mir-22\tNA", options);
    }

    private static List<Report> reports(Dataset dataset) {
        return dataset.associations().reports();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            PMID      ! PMID: 123                                 ! 123
            PubMed ID ! 123.0                                     ! 123
            pmid      ! 123,0                                     ! 123
            pmid      ! 23,456,789                                ! 23456789
            pmid      ! 23,456,789.000                            ! 23456789
            pmid      ! 2.3456789e+07                             ! 23456789
            pmid      ! https://pubmed.ncbi.nlm.nih.gov/23456789/ ! 23456789
            PMIDs     ! 123,456                                   ! 123+456
            pmid      ! PMID:123; PMID 456|789.0                  ! 123+456+789
            pmid      ! ['123', '456']                            ! 123+456
            pmid      ! 123; NA                                   ! 123
            study     ! -1020                                     ! -1020
            study     ! GSE1, GSE2                                ! GSE1+GSE2
            study     ! Li, 2016; Wu, 2017                        ! Li, 2016+Wu, 2017
            doi       ! 10.1000/182                               ! 10.1000/182
            """)
    void studiesAreReadAsPeopleWriteThem(String header, String cell, String studies) {
        List<Report> reports = reports(withCell(header, cell));
        assertThat(reports.stream().filter(Report::named).map(Report::study).collect(Collectors.joining("+")))
                .isEqualTo(studies);
        Report blank = reports.get(reports.size() - 1);
        assertThat(blank.named() || blank.period().known()).isFalse();
    }

    /** 2 July is the 184th of 2016's 366 days, and 26,690,000 was the last PMID before 2016. A span counts by its middle. */
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            year             ! 2016                ! 2016.5
            Year             ! 2016,25             ! 2016.25
            date             ! 2016-07-02          ! 2016.5
            date             ! 2016-07-02T10:30:00 ! 2016.5
            Publication date ! 2016/7/2            ! 2016.5
            date             ! 2016 Jul 2          ! 2016.5
            date             ! 2-Jul-2016          ! 2016.5
            date             ! 2016-01             ! 2016.0423497268
            pmid             ! 26690000            ! 2016
            study            ! 26690000            ! 2016
            """)
    void aDateIsAYearWithItsFraction(String header, String cell, double year) {
        assertThat(reports(withCell(header, cell)).get(0).period().year()).isCloseTo(year, within(1e-9));
    }

    @Test
    void aDateColumnWinsOverPmidsAndOtherIdsGiveNoDate() {
        assertThat(reports(load("disease,mirna,pmid,year / Acne,hsa-mir-21,26690000,2001")))
                .extracting(Report::period)
                .containsExactly(new Period(2001, 2002));
        assertThat(reports(withCell("study", "1020")))
                .isNotEmpty()
                .noneMatch(report -> report.period().known());
    }

    @Test
    void noneTurnsEitherOff() {
        assertThat(reports(withCell("pmid", "26690000", "study-column=none"))).isEmpty();
        assertThat(reports(withCell("pmid", "26690000", "date-column=none")))
                .anyMatch(Report::named)
                .noneMatch(report -> report.period().known());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            date ! 01/02/2016 ! date-column  ! either way round
            year ! in press   ! date-column  ! no year or date
            year ! 42370      ! date-column  ! no year or date
            date ! 2015-02-29 ! date-column  ! no year or date
            pmid ! 2.35E+07   ! study-column ! rounded
            """)
    void aColumnWithNoGoodCellIsAnErrorAndIsNeverDropped(String header, String cell, String option, String cause) {
        assertThatThrownBy(() -> withCell(header, cell, option + "=" + header))
                .hasMessageContainingAll("a.txt:2", cell, cause);
        assertThatThrownBy(() -> withCell(header, cell))
                .hasMessageContainingAll("a.txt:2", cause, "--" + option + " none");
        assertThat(pairs(withCell(header, cell, option + "=none"))).isEqualTo("Acne+hsa-mir-21 Gout+hsa-mir-22");
    }

    @Test
    void aRowThatIsNoAssociationIsNoReport() {
        assertThat(reports(load("disease,mirna,label,pmid / Acne,hsa-mir-21,1,11 / Acne,hsa-mir-21,0,12")))
                .extracting(Report::study)
                .containsExactly("11");
    }

    @Test
    void oneDoiInAnySpellingIsOneStudy() {
        Stream<String> rows = Stream.of(
                        "10.1000/AbC.1",
                        "doi:10.1000/abc.1",
                        "https://doi.org/10.1000/abc.1",
                        "http://dx.doi.org/10.1000%2Fabc.1",
                        "DOI 10.1000/abc.1.",
                        "https://example.org/articles/10.1000/abc.1/full",
                        "https://doi.org/10.1000/abc.1?via=x#top",
                        "<https://doi.org/10.1000/abc.1>",
                        "https://example.org/pdf/10.1000/abc.1.pdf")
                .map(doi -> " / Acne,hsa-mir-21," + doi);

        assertThat(reports(load("disease,mirna,DOI" + rows.collect(Collectors.joining()))))
                .extracting(Report::study)
                .containsExactly("10.1000/abc.1");
    }

    @Test
    void aDoiBesideAPmidIsTheSamePaper() {
        assertThat(
                        reports(
                                load(
                                        "disease\tmirna\tstudy / A\thsa-mir-21\tPMID: 25000001 DOI: 10.1000/a / B\thsa-mir-21\t10.1000/a / C\thsa-mir-21\t25000002, 25000003, 10.1000/b")))
                .extracting(Report::study)
                .containsExactlyInAnyOrder("25000001", "25000001", "25000002", "25000003", "10.1000/b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
        Front Oncol 13, 1123456 (2023). doi:10.1000/a.1123456 ! 10.1000/a.1123456
        Front Oncol 13, 1123456. doi:10.1000/a PMID: 25000001 ! 25000001
        10.1000/a;25000001                                    ! 25000001
        """)
    void anArticlesNumberIsNoPmid(String cell, String study) {
        assertThat(reports(withCell("study", cell)))
                .filteredOn(Report::named)
                .extracting(Report::study)
                .containsExactly(study);
    }

    @Test
    void aWordInAColumnOfPmidsIsNoStudy() {
        Dataset dataset =
                load("disease,mirna,PMID / A,hsa-mir-21,25000001 / B,hsa-mir-21,unpublished / C,hsa-mir-21,25000002");

        assertThat(reports(dataset)).extracting(Report::study).containsExactly("25000001", "", "25000002");
        assertThat(String.join(" ", dataset.notes())).contains("line 3", "no PMID");
    }

    /** 1 February is day 32 of its year, and 2 January day 2. */
    @ParameterizedTest
    @CsvSource({"25/03/2011, 31", "03/25/2011, 1"})
    void oneDayAboveTwelveSettlesTheOrderOfAWholeColumn(String telling, int daysBefore) {
        List<Report> reports =
                reports(load("disease,mirna,date / Acne,hsa-mir-21,01/02/2015 / Gout,hsa-mir-21," + telling));

        assertThat(reports.get(0).period().year()).isCloseTo(2015 + daysBefore / 365.0, within(1e-9));
    }

    @Test
    void oneBadCellCostsOnlyItsOwnDate() {
        Dataset dataset = load(
                "disease,mirna,year / A,hsa-mir-21,2011 / B,hsa-mir-21,in press / C,hsa-mir-21,2019 / D,hsa-mir-21,2015");

        assertThat(reports(dataset))
                .extracting(report -> report.period().known())
                .containsExactly(true, false, true, true);
        assertThat(String.join(" ", dataset.notes())).contains("line 3", "in press");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
        date,year / A,hsa-mir-21,2024-01-05,2011 / B,hsa-mir-21,2024-01-06,2019 ! give different years
        date / A,hsa-mir-21,25/03/2011 / B,hsa-mir-21,03/25/2011                ! has the month first
        """)
    void datesThatContradictEachOtherAreAskedAbout(String rest, String cause) {
        assertThatThrownBy(() -> load("disease,mirna," + rest)).hasMessageContainingAll("a.txt:", cause);
    }

    @Test
    void neitherTheOrderOfRowsNorTheirRepeatsMatter() {
        List<String> rows = List.of(
                "hsa-mir-21,Acne,11,2010",
                "hsa-mir-21,Acne,11,2009",
                "hsa-mir-21,Acne,,2012",
                "hsa-mir-21,ACNE,,2012",
                "hsa-mir-22,Gout,,",
                "hsa-mir-22,Acne,12;11,2011");
        String header = "mirna,disease,pmid,year / ";
        List<Report> expected = reports(load(header + String.join(" / ", rows)));
        assertThat(expected).extracting(Report::study).containsExactly("11", "", "11", "12", "");
        Random random = new Random(1);
        List<String> more = new ArrayList<>(rows);
        for (int round = 0; round < 10; round++) {
            more.add(rows.get(random.nextInt(rows.size())));
            Collections.shuffle(more, random);
            assertThat(reports(load(header + String.join(" / ", more)))).isEqualTo(expected);
        }
    }
}
