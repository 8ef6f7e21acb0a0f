package io.unbundle.export.shader.dxbc;

/** fxc's words for the values of the bytecode's enumerations. */
enum FxcWords {
    REGISTER("""
            r v o x l d s t cb icb l vPrim oDepth null rasterizer oMask m fb ft fp fi fo vOutputControlPointID \
            vForkInstanceID vJoinInstanceID vicp vocp vpc vDomain this u g vThreadID vThreadGroupID vThreadIDInGroup \
            vCoverage vThreadIDInGroupFlattened vGSInstanceID oDepthGE oDepthLE vCycleCounter oStencilRef \
            vInnerCoverage"""),
    PRECISION("def32 min16f min2_8f - min16i min16u"),
    DIMENSION("""
            - buffer texture1d texture2d texture2dms texture3d texturecube texture1darray texture2darray \
            texture2dmsarray texturecubearray raw_buffer structured_buffer"""),
    RETURN_TYPE("- unorm snorm sint uint float mixed double <continued> <unused>"),
    SYSTEM_VALUE("""
            undefined position clip_distance cull_distance rendertarget_array_index viewport_array_index vertex_id \
            primitive_id instance_id is_front_face sampleIndex finalQuadUeq0EdgeTessFactor \
            finalQuadVeq0EdgeTessFactor finalQuadUeq1EdgeTessFactor finalQuadVeq1EdgeTessFactor \
            finalQuadUInsideTessFactor finalQuadVInsideTessFactor finalTriUeq0EdgeTessFactor \
            finalTriVeq0EdgeTessFactor finalTriWeq0EdgeTessFactor finalTriInsideTessFactor \
            finalLineDetailTessFactor finalLineDensityTessFactor"""),
    INTERPOLATION("""
            - constant linear linear+centroid linear+noperspective linear+noperspective+centroid linear+sample \
            linear+noperspective+sample"""),
    GLOBAL_FLAG("""
            refactoringAllowed enableDoublePrecisionFloatOps forceEarlyDepthStencil enableRawAndStructuredBuffers \
            skipOptimization enableMinimumPrecision enable11_1DoubleExtensions enable11_1ShaderExtensions"""),
    SAMPLER_MODE("mode_default mode_comparison mode_mono"),
    INPUT_PRIMITIVE("- point line triangle - - lineadj triangleadj"),
    OUTPUT_TOPOLOGY("- pointlist linelist linestrip trianglelist trianglestrip"),
    DOMAIN("- domain_isoline domain_tri domain_quad"),
    PARTITIONING("- partitioning_integer partitioning_pow2 partitioning_fractional_odd partitioning_fractional_even"),
    TESSELLATOR_OUTPUT("- output_point output_line output_triangle_cw output_triangle_ccw"),
    SIGNATURE_VALUE("""
            NONE POS CLIPDST CULLDST RTINDEX VPINDEX VERTID PRIMID INSTID FFACE SAMPLE QUADEDGE QUADINT TRIEDGE \
            TRIINT LINEDET LINEDEN"""),
    SIGNATURE_FORMAT("- uint int float");

    @SuppressWarnings("ImmutableEnumChecker") // never written after construction
    private final String[] words;

    /** Takes the words for 0, 1, 2 and so on. A dash skips a value, and a plus stands for a space. */
    FxcWords(String list) {
        words = list.split(" ", -1);
        for (int value = 0; value < words.length; value++) {
            words[value] = words[value].equals("-") ? unknown(value) : words[value].replace('+', ' ');
        }
    }

    String of(int value) {
        return value >= 0 && value < words.length ? words[value] : unknown(value);
    }

    private static String unknown(int value) {
        return "<unknown " + Integer.toUnsignedString(value) + ">";
    }
}
